import { runPasses } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { DependencyKind, Op, verifyUnit, Volatile } from "../src/index.js";

const SOURCE = `function Panel({ open, size }) {
  let width = 0;
  if (open) width = size;
  else width = 1;
  const style = { width };
  return <p style={style} onClick={() => log(open)} />;
}`;

const find = (fn, op) => fn.instructions.find((instruction) => instruction.op === op);
const loadOf = (fn, name) =>
  fn.instructions.find((each) => each.op === Op.Load && each.name === name);

test("accepts what the default passes make", () => {
  expect(() => verifyUnit(runPasses(SOURCE, "generateCode"))).not.toThrow();
});

test.each([
  ["a lost predecessor", (fn) => fn.blocks[1].predecessors.pop(), "missing from the predecessors"],
  ["a lost successor", (fn) => fn.blocks[0].successors.pop(), "missing from the successors"],
  ["a wrong block id", (fn) => (fn.blocks[1].id = 2), "bb2 is at index 1"],
  ["a wrong instruction id", (fn) => (fn.instructions[1].id = 2), "is at index 1"],
  [
    "an operand from later",
    (fn) => (find(fn, Op.Object).operands = [find(fn, Op.Jsx)]),
    "uses the later",
  ],
  ["a phi with one input", (fn) => find(fn, Op.Phi).operands.pop(), "needs 2 definitions"],
  ["a phi with swapped inputs", (fn) => find(fn, Op.Phi).operands.reverse(), "is not dominated by"],
  [
    "a load without a definition",
    (fn) => (loadOf(fn, "width").operands = []),
    "needs 1 definitions",
  ],
  [
    "a load of another variable",
    (fn) => (loadOf(fn, "width").operands = loadOf(fn, "size").operands),
    "does not define its variable",
  ],
  [
    "a load from one branch",
    (fn) => (loadOf(fn, "width").operands = find(fn, Op.Phi).operands.slice(1)),
    "is not dominated by",
  ],
  ["a short table", (_fn, unit) => unit.get("reactivity").pop(), "reactivity has"],
  [
    "a wrong dominator",
    (fn, unit) =>
      (unit.get("dominators").parentOf = (block) => (block.id === 3 ? fn.blocks[1] : null)),
    "bb1 does not dominate bb3",
  ],
  [
    "guards that overlap",
    (_fn, unit) => {
      const [first, second] = unit.get("guards").list.map(({ scope }) => scope);
      first.end = second.start + 1;
    },
    "overlap",
  ],
])("finds %s", (_name, damage, message) => {
  const unit = runPasses(SOURCE, "generateCode");
  damage(unit.get("hir"), unit);
  expect(() => verifyUnit(unit)).toThrow(message);
});

const GUARDED = {
  "an object": "const style = { a, b: b.c }; useIt(style);",
  "an element": "return <p title={a.b}>{b}</p>;",
  "a closure": "useIt(() => () => log(a.b.c, b));",
  "a run": "const all = []; for (const x of a) all.push(x + b); useIt(all);",
  "a run that returns": "const all = []; if (a) return all; all.push(b); return all;",
  "a run that may assign": "let x = a; const all = []; if (b) x = all; all.push(1); useIt(x);",
  "a value from a branch": "let x = 1; if (a) x = 2; useIt([x]);",
  "a pattern": "const all = []; const { x } = a; all.push(x); useIt(all);",
  "a method": "useIt(() => a.run(b));",
  "a list's item": "return a.map((row) => <i key={row.id}>{row.name}{b}</i>);",
  "a state": "const [x] = useState(); useIt([x]);",
  "a hook among statements": "const all = []; const x = useIt(); all.push(x); return all;",
  "a function declaration": "function f() { return f(a); } useIt(f);",
  "a lifted part": "return <p>{useIt()}{a.b()}</p>;",
  "a closure of a later variable": "const f = () => x; const x = [a]; useIt(f);",
};

/** Each way to make a guard compare less than it should. */
function* weakenings(guard, other) {
  const { dependencies, lifted } = guard;
  for (const [index, dependency] of dependencies.entries()) {
    const { path } = dependency;
    const further = { name: "other", optional: false };
    const changed = (change) => ({
      ...guard,
      dependencies: dependencies.with(index, { ...dependency, ...change }),
    });
    yield { ...guard, dependencies: dependencies.toSpliced(index, 1) };
    yield changed({ path: { ...path, variable: other } });
    yield changed({
      path: { ...path, steps: [...path.steps, further] },
      kind: DependencyKind.Value,
    });
    if (path.steps.length === 0) continue;
    yield changed({ path: { ...path, steps: path.steps.with(-1, further) } });
    if (path.steps.length > 1)
      yield changed({ path: { ...path, steps: path.steps.with(0, further) } });
  }
  for (const index of lifted.keys()) yield { ...guard, lifted: lifted.toSpliced(index, 1) };
}

describe.each(Object.entries(GUARDED))("the guard of %s", (_name, body) => {
  const analyse = () => runPasses(`function useAll(other, a, b) { ${body} }`, "mergeScopes");

  test("has to compare each input", () => {
    const unit = analyse();
    const guards = unit.get("guards");
    const weakened = guards.list.flatMap((guard) => [
      ...weakenings(guard, unit.get("hir").variables[0]),
    ]);
    expect(weakened).not.toEqual([]);
    for (const guard of weakened) {
      unit.set("guards", { ...guards, list: [guard] });
      expect(() => verifyUnit(unit)).toThrow(/does not compare|skips it/);
    }
  });

  test("may skip nothing volatile", () => {
    const unit = analyse();
    const volatility = unit.get("volatility");
    for (const { scope } of unit.get("guards").list) {
      unit.set("volatility", volatility.with(scope.root.id, Volatile.Impure));
      expect(() => verifyUnit(unit)).toThrow("is volatile");
    }
  });
});

test("a guard may not skip a hook", () => {
  const unit = runPasses("function useAll() { return [useIt()]; }", "mergeScopes");
  const guards = unit.get("guards");
  unit.set("guards", { ...guards, list: [{ ...guards.list[0], lifted: [] }] });
  expect(() => verifyUnit(unit)).toThrow("is a hook call");
});
