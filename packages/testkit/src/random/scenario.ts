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
];

const STEPS = 10;

export function scenarioText(dice: Dice, props: readonly string[], breaksRules: boolean): string {
  const isUsed = (entry: string): boolean => props.includes(entry.split(":")[0]!);
  const steps = [
    `{ ${breaksRules ? "loose: { a: 1, b: 2 }, " : ""}${FIRST_PROPS.filter(isUsed).join(", ")} }`,
  ];
  for (let index = 0; index < STEPS; index++) {
    const part = dice.part();
    if (part.cut === Cut.Drop) continue;
    const change = (): string =>
      part
        .pick(CHANGES.filter(isUsed))
        .replace(/\bN\b/g, String(part.below(5)))
        .replace("ID", String(10 + index));
    const changes = Array.from({ length: part.pick([0, 1, 1, 1, 2, 3]) }, change);
    steps.push(`(p) => ({ ${changes.join(", ")} })`);
  }
  return `\nexport const scenario = { component: App, renders: steps(\n${steps.join(",\n")}) };\n`;
}
