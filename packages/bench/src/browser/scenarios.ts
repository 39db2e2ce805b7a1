/** A click on the `nth` element that matches `on`, or typing in it. */
export interface Action {
  readonly on: string;
  readonly nth?: number;
  readonly type?: string;
}

export interface Scenario {
  readonly name: string;
  /** Run before each sample, untimed. */
  readonly before?: readonly Action[];
  /** The timed action, by its number from the scenario's start. */
  readonly action: (index: number) => Action;
  /** How many actions make one sample. */
  readonly batch: number;
}

function tableOf(rows: number, batch: number): Scenario[] {
  const add = { on: `#add-${rows}` };
  const of = `${rows.toLocaleString("en-US")} rows`;
  return [
    { name: `${of}: create`, before: [{ on: "#clear" }], action: () => add, batch: 1 },
    { name: `${of}: select`, action: (nth) => ({ on: ".select", nth }), batch },
    { name: `${of}: update every tenth`, action: () => ({ on: "#update" }), batch },
    { name: `${of}: swap`, action: () => ({ on: "#swap" }), batch },
    { name: `${of}: remove`, action: (index) => ({ on: ".remove", nth: index % batch }), batch },
    { name: `${of}: append 100`, action: () => ({ on: "#add-100" }), batch: 1 },
  ];
}

/** An ordinary screen of 1,000 rows. Each `change` is to another row. */
function screen(title: string, change: string, type?: string): Scenario[] {
  const create = { on: "#create" };
  return [
    { name: `${title}: create`, before: [{ on: "#clear" }], action: () => create, batch: 1 },
    { name: `${title}: ${change}`, action: (nth) => ({ on: ".change", nth, type }), batch: 16 },
  ];
}

/** By the name of the app's file. They run in order on one page. */
export const SCENARIOS: Readonly<Record<string, readonly Scenario[]>> = {
  table: [...tableOf(1000, 8), ...tableOf(10_000, 1)],
  form: [
    {
      name: "Form: type in a field",
      action: (index) => ({ on: "#field-7-3", type: `a${index}` }),
      batch: 30,
    },
    {
      name: "Form: type in the title",
      action: (index) => ({ on: "#title", type: `a${index}` }),
      batch: 30,
    },
    { name: "Form: validate all", action: () => ({ on: "#validate" }), batch: 10 },
  ],
  dashboard: [
    { name: "Dashboard: tick", action: () => ({ on: "#tick" }), batch: 20 },
    {
      name: "Dashboard: focus a bar",
      action: (index) => ({ on: ".bar", nth: index % 50 }),
      batch: 30,
    },
    { name: "Dashboard: change context", action: () => ({ on: "#currency" }), batch: 20 },
    {
      name: "Dashboard: filter",
      action: (index) => ({ on: ".region", nth: index % 4 }),
      batch: 12,
    },
  ],
  "todo-list": screen("To-do list", "tick one"),
  inbox: screen("Inbox", "select one"),
  directory: screen("Directory", "star one"),
  kanban: screen("Kanban", "move one"),
  settings: screen("Settings", "type in one", "a"),
  shop: screen("Shop", "add one"),
};
