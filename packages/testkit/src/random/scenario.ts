import { Cut, type Dice } from "./dice.js";

export const PROP_TYPES: Readonly<Record<string, string>> = {
  n: "num",
  m: "num",
  s: "str",
  flag: "bool",
  obj: "obj",
  opt: "opt",
  list: "list",
  nest: "nest",
  rows: "rows",
  read: "fn",
  outcome: "outcome",
  player: "player",
  lazy: "lazy",
  scores: "scores",
};

const FIRST_PROPS = [
  "n: 1",
  "m: 2",
  's: "s"',
  "flag: true",
  "obj: { a: 1, b: 2 }",
  "opt: { a: 3, b: 4 }",
  "list: [1, 2]",
  "nest: { obj: { a: 5, b: 6 }, list: [3] }",
  "read: () => 3",
  "rows: [1, 2, 3].map((id) => ({ id, n: 4 - id, tags: [id, 7], extra: id === 2 ? null : { a: id, b: 0 } }))",
  "outcome: new Outcome(1)",
  'player: new Player("first")',
  "lazy: () => 1",
  'scores: new Map([["x", 1], ["y", 2]])',
];

/** Changes to one prop. `N` stands for a small number, and `ID` for a new id. */
const CHANGES = [
  "n: N",
  "n: p.n + 1",
  "m: N",
  "m: p.m + 1",
  "n: -0",
  "m: NaN",
  's: "t" + N',
  "flag: !p.flag",
  "flag: !p.flag",
  "obj: { ...p.obj, a: p.obj.a + 1 }",
  "obj: { ...p.obj, b: N }",
  "opt: p.opt ? null : { a: N, b: 1 }",
  "opt: p.opt ? undefined : { a: 1, b: N }",
  "list: [...p.list, N]",
  "list: p.list.slice(1)",
  "nest: { ...p.nest, obj: { a: N, b: p.nest.obj.b + 1 } }",
  "nest: { ...p.nest, list: [N, 1] }",
  "read: () => N",
  "rows: p.rows.toReversed()",
  "rows: p.rows.slice(1)",
  "rows: p.rows.toSpliced(1, 0, { id: ID, n: N, tags: [], extra: null })",
  "rows: p.rows.map((row, at) => (at ? row : { ...row, n: row.n + 1, tags: [N, ...row.tags] }))",
  "outcome: new Outcome(p.outcome.ok ? null : N)",
  "outcome: new Outcome(N)",
  'player: new Player("first")',
  'player: new Player("p" + N)',
  "lazy: Object.create(null)",
  "lazy: Object.setPrototypeOf(() => N, null)",
  "lazy: Symbol()",
  "lazy: function () { return this?.m ?? N; }",
  'scores: new Map(p.scores).set("x", N)',
];

const STEPS = 10;

function entriesFor(entries: readonly string[], props: readonly string[]): string[] {
  return entries.filter((entry) => props.includes(entry.split(":")[0]!));
}

function fill(change: string, number: number, step: number): string {
  return change.replace(/\bN\b/g, String(number)).replace("ID", String(10 + step));
}

function scenarioOf(first: readonly string[], changes: readonly string[]): string {
  const steps = [`{ ${first.join(", ")} }`, ...changes.map((change) => `(p) => ({ ${change} })`)];
  return `\nexport const scenario = { component: App, renders: steps(\n${steps.join(",\n")}) };\n`;
}

export function randomScenario(
  dice: Dice,
  props: readonly string[],
  breaksRules: boolean,
  steps = STEPS,
): string {
  const possible = entriesFor(CHANGES, props);
  const changes: string[] = [];
  for (let step = 0; step < steps; step++) {
    const part = dice.part();
    if (part.cut === Cut.Drop) continue;
    const change = (): string => fill(part.pick(possible), part.below(5), step);
    changes.push(Array.from({ length: part.pick([0, 1, 1, 1, 2, 3]) }, change).join(", "));
  }
  const loose = breaksRules ? ["loose: { a: 1, b: 2 }"] : [];
  return scenarioOf([...loose, ...entriesFor(FIRST_PROPS, props)], changes);
}

/** A scenario that makes each change to these props in turn, and then renders once more. */
export function everyChange(props: readonly string[]): string {
  const changes = entriesFor(CHANGES, props).map((change, step) => fill(change, 2, step));
  return scenarioOf(FIRST_PROPS, [
    "",
    ...changes,
    ...entriesFor(["n: 1", "flag: !p.flag", "m: 1"], props),
    "",
  ]);
}
