import { compile, evaluate, toScript } from "@rote/testkit";
import { expect, test } from "vitest";

/** Compiles a hook, and gives a function that calls it with one cache, as one component would. */
function mount(params, body) {
  const { code, units } = compile(`export function useIt(${params}) { "use memo"; ${body} }`);
  let cache;
  const c = (size) => (cache ??= Array(size).fill(Symbol.for("react.memo_cache_sentinel")));
  const { useIt } = evaluate(toScript(code, "hook.tsx"), { "react/compiler-runtime": { c } });
  return { useIt, code, slots: units[0].get("slots"), used: () => cache.length };
}

test.each([
  ["an expression", "return [a];"],
  ["a lifted operand", "return { big: [a > 0 ? a : 0] };"],
  ["a run with one result", "const x = []; x.push(a); return x;"],
  ["a run with two results", "const x = [], y = [x]; y[0].push(a); return { x, y };"],
  ["a run that returns", "const x = []; if (a) return x; x.push(1); return x;"],
  ["a run that ends within a statement", "const x = [a]; return { x: x.reverse().concat(a) };"],
  ["a declared function", "return f; function f() { return a; }"],
  ["a rest object", "const { b, ...rest } = { a, b: 1 }; return rest;"],
])("%s is kept while its input is", (_name, body) => {
  const { useIt, slots, used } = mount("a", body);
  const first = useIt(1);
  expect(useIt(1)).toBe(first);
  expect(useIt(2)).not.toBe(first);
  expect(used()).toBe(slots);
});

test("inputs are compared as React compares them", () => {
  const { useIt } = mount("a", "return [a];");
  expect(useIt(NaN)).toBe(useIt(NaN));
  expect([useIt(0), useIt(-0)]).toEqual([[0], [-0]]);
});

test.each(["return [a()];", "const x = []; x.push(a()); return x;"])(
  "a throw in `%s` leaves no result",
  (body) => {
    const { useIt } = mount("a", body);
    const fail = () => JSON.parse("{");
    useIt(() => 1);
    expect(() => useIt(fail)).toThrow(SyntaxError);
    expect(() => useIt(fail)).toThrow(SyntaxError);
  },
);

test("a parameter's default is cached, and the function keeps its length", () => {
  const { useIt } = mount("a, { list = [a] } = {}", "return list;");
  expect(useIt(1)).toBe(useIt(1));
  expect([useIt(2), useIt(2, { list: 3 }), useIt.length]).toEqual([[2], 3, 1]);
});

test("generated names avoid the user's", () => {
  const { useIt } = mount(
    "$, t, _c, _slotFor",
    "return { sum: [$ > 0, t], rest: [_c, _slotFor] };",
  );
  expect(useIt(1, 2, 3, 4)).toEqual({ sum: [true, 2], rest: [3, 4] });
});

test("a function with nothing to cache gets no cache", () => {
  const { code, slots } = mount("a", "return a + 1;");
  expect([slots, code.includes("import")]).toEqual([0, false]);
});
