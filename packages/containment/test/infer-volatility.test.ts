import { Volatile } from "@rote/hir";
import { describe, expect, test } from "vitest";
import { analyse } from "../../effects/test/check.js";

function check(_name, body, expected) {
  const { unit, result } = analyse(body, "inferVolatility");
  expect(Volatile[unit.get("volatility")[result.id]]).toBe(expected);
}

test.each([
  ["a module variable that changes", "return turns;", "ModuleVariable"],
  ["a function that changes one", "return turn();", "ModuleVariable"],
  [
    "a closure that reads a ref",
    "const ref = useRef(0); const f = () => ref.current; return f();",
    "Ref",
  ],
  ["a method that runs an impure closure", "return [a].map(() => Math.random());", "Impure"],
  ["a function from outside", "return a(b);", "Unseen"],
  ["a method of a value from outside", "return a.read();", "Unseen"],
  ["not one that is named like an array's", "return a.filter((item) => item.on);", "No"],
])("reruns, and is not volatile: %s", (_name, body, expected) => {
  const { unit, result } = analyse(body, "inferVolatility");
  expect(Volatile[unit.get("reruns").causes.get(result)?.reason ?? Volatile.No]).toBe(expected);
  expect(unit.get("volatility")[result.id]).toBe(Volatile.No);
});

describe("sources", () => {
  test.each([
    ["a ref's content", "return [useRef(0).current];", "Ref"],
    ["a ref's content, read by index", 'return useRef(0)["current"];', "Ref"],
    ["not the ref itself", "return [useRef(0)];", "No"],

    ["not a module constant", "return [LIMIT];", "No"],
    ["the clock", "return { at: new Date() };", "Impure"],
    ["not a given date", "return { at: new Date(a) };", "No"],
    ["the browser's state", "return [window.innerWidth];", "Browser"],
    ["a parameter that render mutates", "a.n++; return [a];", "Mutated"],
    ["not the parameter beside it", "a.n++; return [b];", "No"],
    ["`arguments`", "return [arguments[0]];", "Implicit"],
    [
      "an entry of an incomplete list",
      "const x = { a }; useMemo(() => x.a + b, [x]); return x;",
      "ListedDependency",
    ],
    [
      "not an entry of a complete one",
      "const x = { a }; useMemo(() => x.a + b, [x, b]); return x;",
      "No",
    ],
  ])("%s", check);
});

describe("spreading", () => {
  test.each([
    ["to a holder, at any depth", "const x = { at: [Math.random()] }; return [x];", "Impure"],
    ["to what it is pushed to", "const x = []; x.push(Math.random()); return x;", "Impure"],

    [
      "not to a closure that reads it later",
      "const ref = useRef(0); return () => log(ref.current);",
      "No",
    ],
    ["not to state that it initializes", "return useState(Math.random())[0];", "No"],
    ["not to an unrelated value", "const x = Math.random(); return [a];", "No"],
  ])("%s", check);
});
