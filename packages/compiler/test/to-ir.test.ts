import { SourceError, toIr } from "@rote/compiler";
import { enterSsa } from "@rote/compiler/passes";
import { expect, test } from "vitest";

test.each([
  ["takes any top-level function, in order", "function a() {} const b = () => 1;", {}, ["a", "b"]],
  ["keeps a nested function in its parent's unit", "function a() { function b() {} }", {}, ["a"]],
  ["gives nothing for a module without one", "export const a = 1;", {}, []],
  [
    "reads the syntax that the file's name says",
    "const a = <T>(x: T) => x;",
    { filename: "a.ts" },
    ["a"],
  ],
  [
    "follows a compilation mode",
    "function a() {} const B = () => <p />;",
    { compilationMode: "infer" },
    ["B"],
  ],
])("%s", (_name, source, options, expected) => {
  expect(toIr(source, options).map(({ target }) => target.name)).toEqual(expected);
});

test("leaves the facts of lowering alone, and runs no rule", () => {
  const [unit] = toIr("function useA(a) { if (a) useB(); }");
  expect([...unit.facts.keys()]).toEqual(["hir", "removed"]);
  expect(unit.diagnostics).toEqual([]);
});

test("a pass can take the unit from there", () => {
  const [unit] = toIr("function size(big) { let n = 1; if (big) n = 2; return n; }");
  const { ssa } = enterSsa.run(unit);
  expect(ssa.map(({ name }) => name)).toEqual(["n"]);
  expect(unit.get("ssa")).toBe(ssa);
});

test("a function that cannot be lowered is skipped, with the reason", () => {
  const [unit] = toIr("function run(text) { return eval(text); }");
  expect([unit.skipped, unit.find("hir")]).toEqual([true, undefined]);
  expect(unit.diagnostics.map(({ code }) => code)).toEqual(["dynamic-scope"]);
});

test("throws for text that does not parse", () => {
  expect(() => toIr("function (")).toThrow(SourceError);
});
