import { Timing } from "@rote/hir";
import { describe, expect, test } from "vitest";
import { analyse } from "./check.js";

function closuresOf(body) {
  const found = analyse(body, "analyseClosures");
  const { frames } = found.unit.get("hir");
  return { ...found, closures: found.unit.get("closures"), first: frames[1] };
}

describe("when the first closure runs", () => {
  test.each([
    ["an array method's callback runs in render", "a.map(() => 1);", "Render"],
    ["a called closure runs in render", "const f = () => 1; f();", "Render"],
    ["a state initializer runs in render", "useState(() => 1);", "Render"],
    ["a memo's callback runs in render", "useMemo(() => 1, []);", "Render"],
    ["an effect runs later", "useEffect(() => 1);", "Later"],
    [
      "a handler's callee runs later",
      "const f = () => 1; return <p onClick={() => f()} />;",
      "Later",
    ],
    ["a returned closure runs later", "return { f: () => 1 };", "Later"],
    ["an unknown function may run it at any time", "a(() => 1);", "Unknown"],
    ["an unused closure never runs", "const f = () => 1;", "None"],
    ["timings add up", "const f = () => 1; f(); return f;", "Render, Later"],
  ])("%s", (_name, body, expected) => {
    const { closures, first } = closuresOf(body);
    const bits = ["Render", "Later", "Unknown"].filter(
      (bit) => closures.timingOf(first) & Timing[bit],
    );
    expect(bits.join(", ") || "None").toBe(expected);
  });
});

describe("whether the first closure runs where it is written", () => {
  test.each([
    ["an array method's callback does", "[a].map((x) => x);", "[a].map((x) => x)"],
    ["an immediate call does", "(() => a)();", "(() => a)()"],
    ["not an immediate call with arguments", "((x) => x)(a);", null],
    ["not one that can call itself", "(function f() { f(); })();", null],
    ["not an async callback", "[a].map(async (x) => x);", null],
    ["not a callback that receives the array", "[a].map((x, i, all) => all);", null],
    ["not a callback held in a variable", "const f = (x) => x; [a].map(f);", null],
    ["not an unknown function's callback", "a((x) => x);", null],
  ])("%s", (_name, body, expected) => {
    const { closures, first, textOf } = closuresOf(body);
    const call = closures.inlinedAt(first);
    expect(call && textOf(call)).toBe(expected);
  });
});

describe("the closures that a call runs", () => {
  test.each([
    ["the callee, through variables", "const g = () => 1, f = g; f();", "f()", ["() => 1"]],
    [
      "the callee, through useCallback",
      "const f = useCallback(() => 1, []); f();",
      "f()",
      ["() => 1"],
    ],
    ["an array method's callback", "const f = () => 1; [a].map(f);", "[a].map(f)", ["() => 1"]],
    ["not an effect", "const f = () => 1; useEffect(f);", "useEffect(f)", []],
    ["not one of two choices", "const f = a ? () => 1 : () => 2; f();", "f()", []],
  ])("%s", (_name, body, call, expected) => {
    const { closures, at, textOf } = closuresOf(body);
    expect(closures.calledBy(at(call)).map(({ creation }) => textOf(creation))).toEqual(expected);
  });
});
