import { runPasses } from "@rote/testkit";
import { expect, test } from "vitest";
import { Op, Pruned, verifyUnit } from "../src/index.js";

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
      const [first, second] = unit
        .get("scopes")
        .scopes.filter(({ pruned }) => pruned === Pruned.No);
      first.end = second.start + 1;
    },
    "overlap",
  ],
])("finds %s", (_name, damage, message) => {
  const unit = runPasses(SOURCE, "generateCode");
  damage(unit.get("hir"), unit);
  expect(() => verifyUnit(unit)).toThrow(message);
});
