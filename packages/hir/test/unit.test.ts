import { instructionAt, runPasses } from "@rote/testkit";
import { expect, test } from "vitest";
import { closureOf, Op, originOf } from "../src/index.js";

test("a missing fact is named", () => {
  const unit = runPasses("function useOne() {}", "lowerFunction");
  expect(() => unit.get("types")).toThrow('No earlier pass provides the fact "types".');
});

test("a new local name avoids all that the function mentions", () => {
  const unit = runPasses("function useOne(t) { t2: for (;;) return () => t1; }", "lowerFunction");
  expect([unit.localName("t"), unit.localName("t"), unit.localName("u")]).toEqual([
    "t3",
    "t4",
    "u",
  ]);
});

test("a value's origin is found through variables and captures, and not around a cycle", () => {
  const source = "function useOne() { const a = () => 1, b = (0, a), c = c; return () => [b, c]; }";
  const unit = runPasses(source, "enterSsa");
  expect(closureOf(instructionAt(unit, source, "b"))).toBe(unit.get("hir").frames[1]);
  expect(originOf(instructionAt(unit, source, "c")).op).toBe(Op.Load);
});
