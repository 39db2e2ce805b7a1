import { Op, pathText } from "@rote/hir";
import { instructionAt, runPasses, sourceOf } from "@rote/testkit";
import { describe, expect, test } from "vitest";

function build(body) {
  const source = `function useIt(a, b) { ${body} }`;
  const unit = runPasses(source, "findAccessPaths");
  return { source, unit, at: (text) => instructionAt(unit, source, text) };
}

/** The values that reach the argument of `see`. */
function reaching(body) {
  const { source, at } = build(body);
  const reached = new Set([at("see(x)").operands[1]]);
  const values = [];
  for (const definition of reached) {
    if (definition.op === Op.Cell) values.push("cell");
    else if (definition.op === Op.Store) values.push(sourceOf(source, definition.operands[0]));
    else definition.operands.forEach((operand) => reached.add(operand));
  }
  return values.sort().join(" ");
}

describe("definitions", () => {
  test.each([
    ["let x = 1; x = 2; see(x);", "2"],
    ["let x = 1; if (a) x = 2; see(x);", "1 2"],
    ["let x = 1; if (a) { x = 2; return; } see(x);", "1"],
    ["let x = 1; while (a) { see(x); x = 2; }", "1 2"],
    ["let x = 1; a && (x = 2); see(x);", "1 2"],
    ["let x = 1; a?.f((x = 2)); see(x);", "1 2"],
    ["let x = 1; try { x = 2; a(); x = 3; } catch { see(x); }", "1 2 3"],
    ["let x = 1; y: try { break y; } finally { x = 2; } see(x);", "2"],
    ["let x = 1; x = 2; return () => see(x);", "2"],
    ["const f = () => see(x); const x = 1;", "1"],
    ["let x = 1; const f = () => see(x); x = 2;", "cell"],
    ["let x = 1; const f = () => (x = 2); see(x);", "cell"],
    ["let x = 1; for (const y of a) { x = 2; b(() => see(x)); }", "cell"],
    ["for (const y of a) { let x = 1; x = 2; b(() => see(x)); }", "2"],
    ["for (const y of a) { let x = 1; while (b) { x = 2; b(() => see(x)); } }", "cell"],
    ["for (const y of a) { var x = 1; b(() => see(x)); }", "cell"],
  ])("%s", (body, expected) => expect(reaching(body)).toBe(expected));

  test.each([
    ["let x = 1; x = 2; while (a) if (b) a(x);", 0],
    ["let x = 1; if (a) x = 2; while (a) a(x);", 1],
    ["let x = 1; while (a) x++;", 1],
  ])("`%s` keeps %i phis", (body, count) => {
    expect(build(body).unit.get("ssa")).toHaveLength(count);
  });

  test("a long function needs no deep stack", () => {
    const body = `let x = 0; ${"if (a) x++;".repeat(1500)} return x;`;
    expect(build(body).unit.get("ssa")).toHaveLength(1500);
  });
});

describe("dominators", () => {
  test.each([
    ["p(); if (a) q();", true, true],
    ["if (a) p(); q();", false, false],
    ["if (a) return; p(); q();", true, false],
    ["if (a) throw a; p(); q();", true, true],
    ["do p(); while (a); q();", true, true],
    ["try { p(); } catch {} q();", false, false],
    ["p(); return () => q();", true, true],
  ])("%s", (body, dominates, unconditional) => {
    const { unit, at } = build(body);
    const dominators = unit.get("dominators");
    expect(dominators.dominates(at("p()").block, at("q()").block)).toBe(dominates);
    expect(dominators.isUnconditional(at("p()").block)).toBe(unconditional);
  });
});

describe("what a guard may read ahead of a closure", () => {
  test.each([
    ["return () => a.x.y;", "a"],
    ["a.z; return () => a.x.y;", "a.x"],
    ["a.x.z; return () => a.x.y;", "a.x.y"],
    ["return () => a?.x?.y;", "a?.x?.y"],
    ["return () => a?.x.y;", "a"],
    ["if (a?.x) return () => a.x.y;", "a.x.y"],
    ["if (a == null) return; return () => a.x;", "a.x"],
    ["if (a !== null) return () => a.x;", "a"],
    ["if (b) a.z; return () => a.x;", "a"],
    ["try { a.z; } catch {} return () => a.x;", "a"],
    ["b(() => a.z); return () => a.x;", "a"],
    ["a.z; a = b; return () => a.x;", "a"],
    ["return () => a!.x;", "a"],
  ])("%s", (body, expected) => {
    const { unit } = build(body);
    const paths = unit.get("paths");
    const closure = unit.get("hir").frames.at(-1);
    const [path] = paths.capturedBy(closure);
    expect(pathText(paths.safePrefix(path, closure.creation.block, closure.start))).toBe(expected);
  });
});
