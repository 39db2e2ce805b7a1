import { instructionAt, runPasses } from "@rote/testkit";
import { expect, test } from "vitest";
import { closureOf, code, Edits, isComponentName, isHookName, Op, originOf } from "../src/index.js";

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

test("a second edit of a node wraps the first", () => {
  const edits = new Edits();
  const node = code.identifier("a");
  edits.replace(node, (current) => code.unary("-", current));
  edits.replace(node, (current) => code.unary("!", current));
  expect(edits.replacements.get(node)).toEqual(
    code.unary("!", code.unary("-", code.original(node))),
  );
});

test("a value's origin is found through variables and captures, and not around a cycle", () => {
  const source = "function useOne() { const a = () => 1, b = (0, a), c = c; return () => [b, c]; }";
  const unit = runPasses(source, "enterSsa");
  expect(closureOf(instructionAt(unit, source, "b"))).toBe(unit.get("hir").frames[1]);
  expect(originOf(instructionAt(unit, source, "c")).op).toBe(Op.Load);
});

test.each([
  ["useState", true, false],
  ["use3D", true, false],
  ["user", false, false],
  ["use", false, false],
  ["Card", false, true],
  ["Étiquette", false, true],
  ["_Card", false, false],
])("the name %s", (name, hook, component) => {
  expect([isHookName(name), isComponentName(name)]).toEqual([hook, component]);
});
