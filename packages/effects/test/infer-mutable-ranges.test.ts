import { describe, expect, test } from "vitest";
import { analyse } from "./check.js";

describe("the last instruction that may mutate x", () => {
  test.each([
    ["an assignment does", "x.n = 1; a(b);", "x.n"],
    ["an update through an alias does", "const y = x; y.n++;", "y.n"],
    ["an unknown call does", "a(x); b();", "a(x)"],
    ["a change to its holder does not", "const y = [x]; y.push(1);", null],
    ["a write through its holder does", "const y = [x]; y[0].n = 1;", "y[0].n"],
    ["an unknown call of its holder does", "const y = [x]; a(y);", "a(y)"],
    ["a call before it is held does not", "const y = {}; a(y); y.x = x;", null],
    ["a write to a copy does not", "const y = { ...x }; y.n = 1;", null],
    ["a write to a choice does", "(a ? x : {}).n = 1;", "(a ? x : {}).n"],
    ["the call of a closure that writes does", "const f = () => x.n++; f(); a();", "f()"],
    ["the call of a closure that reads does not", "const f = () => x.n + 1; f();", null],
    ["a callback's write to its item does", "[x].forEach((y) => { y.n = 1; });", "y.n"],
    [
      "built-ins that only read do not",
      "JSON.stringify(x); Object.keys(x); structuredClone(x);",
      null,
    ],
    ["nothing does once a hook has it", "useThing(x); a(x);", null],
    ["nothing does once an element has it", "<p x={x} />; a(x);", null],
    ["a write to what was thrown does", "try { throw x; } catch (y) { y.n = 1; }", "y.n"],
  ])("%s", (_name, body, expected) => {
    const { unit, at, textOf } = analyse(`const x = { n: 0 }; ${body}`, "inferMutableRanges");
    const group = unit.get("ranges").groupOf[at("{ n: 0 }").id];
    expect(group && textOf(unit.get("hir").instructions[group.end - 1])).toBe(expected);
  });
});

describe("groups", () => {
  test.each([
    [
      "separate changes stay apart",
      "x.push(a); y.push(b);",
      ["[1] to x.push(a)", "[2] to y.push(b)"],
    ],
    ["an unknown call joins its arguments", "a(x, y);", ["[1] to a(x, y)"]],
    ["frozen values have none", "a(b);", []],
  ])("%s", (_name, body, expected) => {
    const { unit, textOf } = analyse(`const x = [1], y = [2]; ${body}`, "inferMutableRanges");
    const { instructions } = unit.get("hir");
    const groups = unit
      .get("ranges")
      .groups.map(
        ({ start, end }) => `${textOf(instructions[start])} to ${textOf(instructions[end - 1])}`,
      );
    expect(groups).toEqual(expected);
  });
});

test("a holder settles with what it holds", () => {
  const body = "const x = []; const y = { x }; x.push(a); return y;";
  const { unit, at } = analyse(body, "inferMutableRanges");
  expect(unit.get("ranges").settledAt[at("{ x }").id]).toBe(at("x.push(a)").id + 1);
});
