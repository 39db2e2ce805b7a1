import { Op, Timing, Volatile } from "@rote/hir";
import { instructionAt, runPasses, sourceOf } from "@rote/testkit";
import { describe, expect, test } from "vitest";

const HEADER = `import { useCallback, useEffect, useMemo, useRef, useState } from "react";
  let turns = 0; const turn = () => turns++; const LIMIT = [1];`;

function analyse(body) {
  const source = `${HEADER} function useIt(a, b) { ${body} }`;
  const unit = runPasses(source, "inferReactivity");
  return { source, unit, at: (text) => instructionAt(unit, source, text) };
}

describe("the last instruction that may mutate `{ n: 0 }`", () => {
  test.each([
    ["x.n = 1; a(b);", "x.n"],
    ["const y = x; y.n++;", "y.n"],
    ["a(x); b();", "a(x)"],
    ["const y = [x]; y.push(1);", null],
    ["const y = [x]; y[0].n = 1;", "y[0].n"],
    ["const y = [x]; a(y);", "a(y)"],
    ["const y = {}; a(y); y.x = x;", null],
    ["const y = { ...x }; y.n = 1;", null],
    ["(a ? x : {}).n = 1;", "(a ? x : {}).n"],
    ["const f = () => x.n++; f(); a();", "f()"],
    ["const f = () => x.n + 1; f();", null],
    ["[x].forEach((y) => { y.n = 1; });", "y.n"],
    ["JSON.stringify(x); Object.keys(x); structuredClone(x);", null],
    ["useThing(x); a(x);", null],
    ["<p x={x} />; a(x);", null],
    ["try { throw x; } catch (y) { y.n = 1; }", "y.n"],
  ])("%s", (body, expected) => {
    const { source, unit, at } = analyse(`const x = { n: 0 }; ${body}`);
    const group = unit.get("ranges").groupOf[at("{ n: 0 }").id];
    expect(group && sourceOf(source, unit.get("hir").instructions[group.end - 1])).toBe(expected);
  });

  test("a holder settles with what it holds", () => {
    const { unit, at } = analyse("const x = []; const y = { x }; x.push(a); return y;");
    expect(unit.get("ranges").settledAt[at("{ x }").id]).toBe(at("x.push(a)").id + 1);
  });
});

describe("when a closure runs", () => {
  test.each([
    ["a.map(() => 1);", "Render"],
    ["const f = () => 1; f();", "Render"],
    ["useState(() => 1);", "Render"],
    ["useEffect(() => 1);", "Later"],
    ["const f = () => 1; return <p onClick={() => f()} />;", "Later"],
    ["return { f: () => 1 };", "Later"],
    ["a(() => 1);", "Unknown"],
    ["const f = () => 1;", "None"],
  ])("%s", (body, timing) => {
    const { unit, at } = analyse(body);
    expect(Timing[unit.get("closures").timingOf(at("() => 1").closure)]).toBe(timing);
  });
});

describe("the root of each write", () => {
  test.each([
    ["a.x.y = 1;", ["a"]],
    ["const [x] = useState(); const y = x; y.n = 1;", ["useState()"]],
    ["LIMIT.push(1);", ["LIMIT"]],
    ["const x = [...a]; x[0].n = 1;", ["a"]],
    ["const x = {}; useThing(x); x.n = 1;", ["{}"]],
    ["const x = [...a]; x.push(1); x.n = 1;", []],
    ["return () => { const x = {}; x.n = 1; };", []],
  ])("%s", (body, roots) => {
    const { source, unit } = analyse(body);
    expect(unit.get("writes").map(({ root }) => sourceOf(source, root))).toEqual(roots);
  });
});

function returned({ unit }) {
  return unit.get("hir").instructions.findLast(({ op }) => op === Op.Return).operands[0];
}

describe("volatility of the result", () => {
  test.each([
    ["return [useRef(0).current];", "Ref"],
    ["const ref = useRef(0); const f = () => ref.current; return [f()];", "Ref"],
    ["const ref = useRef(0); return () => log(ref.current);", "No"],
    ["return [turns];", "ModuleVariable"],
    ["return [turn()];", "ModuleVariable"],
    ["return [LIMIT];", "No"],
    ["return { at: new Date() };", "Impure"],
    ["return { at: new Date(a) };", "No"],
    ["a.n++; return [a];", "Mutated"],
    ["a.n++; return [b];", "No"],
    ["return [arguments[0]];", "Implicit"],
    ["const x = { a }; useMemo(() => x.a + b, [x]); return x;", "ListedDependency"],
  ])("%s", (body, reason) => {
    const found = analyse(body);
    expect(Volatile[found.unit.get("volatility")[returned(found).id]]).toBe(reason);
  });
});

describe("reactivity of the result", () => {
  test.each([
    ["return [a];", true],
    ["return [LIMIT, 1];", false],
    ["return useState(0)[0];", true],
    ["const [, set] = useState(a); return () => set(1);", false],
    ["return useRef(a);", false],
    ["const x = useRef(), y = useRef(); return a ? x : y;", true],
    ["let x = 1; if (a) x = 2; return x;", true],
    ["let x = 1; if (LIMIT) x = 2; return x;", false],
    ["let x = 1; try { a(); x = 2; } catch {} return x;", true],
    ["const x = []; x.push(a); return x;", true],
  ])("%s", (body, expected) => {
    const found = analyse(body);
    expect(found.unit.get("reactivity")[returned(found).id]).toBe(expected);
  });
});
