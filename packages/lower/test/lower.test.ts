import { describeGraph, Flag, MAX_NESTING, Op } from "@rote/hir";
import { runPasses } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { lowerFunction } from "../src/index.js";

const lower = (body, filename) =>
  runPasses(`function useIt(a, b) { ${body} }`, [lowerFunction], { filename });

/** The body's instructions after those of the two parameters, as "Op name". */
function operations(body) {
  const { instructions } = lower(body).get("hir");
  return instructions
    .slice(4)
    .map(({ op, name }) => `${Op[op]} ${name}`.trim())
    .join(", ");
}

/** For each call of a global, the calls that can come next; "end" is the function's exit. */
function flow(body) {
  const { instructions, root } = lower(body).get("hir");
  const calls = (block) =>
    instructions.filter((each) => each.block === block && each.op === Op.Global);
  const after = (block) => {
    const reached = new Set(block.successors);
    for (const next of reached)
      if (calls(next).length === 0) next.successors.forEach((each) => reached.add(each));
    return [...reached].flatMap((next) =>
      next === root.exit ? "end" : (calls(next)[0]?.name ?? []),
    );
  };
  const lines = instructions
    .filter(({ op }) => op === Op.Global)
    .map((call) => {
      const siblings = calls(call.block);
      const next = siblings[siblings.indexOf(call) + 1];
      return `${call.name} > ${(next ? [next.name] : [...new Set(after(call.block))].sort()).join(" ")}`;
    });
  return lines.join("; ");
}

describe("evaluation order", () => {
  test.each([
    ["a.x(b)", "Load a, Load b, MethodCall x"],
    ["a[b]++", "Load a, Load b, Index, Unary ++, SetProperty, Sequence"],
    ["a.x += b", "Load a, Property x, Load b, Binary +, SetProperty x, Sequence"],
    ["a ??= b", "Load a, Branch nullish, Load b, Store a, Select ??"],
    ["a?.x.y", "Load a, Property x, Property y"],
    ["a?.x(b)", "Load a, Branch nullish, Load b, MethodCall x, Select ?."],
    ["(a as any)!.x", "Load a, Property x"],
    [
      "const { x = b, ...y } = a",
      "Load a, Property x, Branch default, Load b, Select default, Store x, Rest, Store y",
    ],
    ["const [, x] = a", "Load a, Iterate 0, Iterate 1, Store x"],
    ["({ [a]: 1, ...b })", "Load a, Constant, Load b, Spread, Object"],
    ["a`${b}`", "Load a, Constant, Load b, Call"],
    ['<a.X id="text" {...b}>text</a.X>', "Load a, Property X, Constant, Load b, Spread, Jsx"],
    ["<a-b />", "Jsx a-b"],
    ["delete a.x", "Load a, Delete x"],
    ["x = undefined", "Constant, StoreGlobal x, Sequence"],
    ["x; var x = a", "Constant, Store x, Load x, Load a, Store x"],
    ["f(); function f() {}", "Function, Store f, Load f, Call"],
    ["() => () => a", "Capture a, Capture a, Load a, Return, Function, Return, Function"],
    ["class X extends a {}", "Load a, Opaque, Store X"],
    ["type X = 1; interface Y {}", ""],
  ])("%s", (body, expected) => expect(operations(body)).toBe(expected));
});

describe("control flow", () => {
  test.each([
    ["p(); if (a) q(); else r(); s();", "p > q r; q > s; r > s; s > end"],
    ["while (p()) { if (a) continue; q(); if (b) break; } r();", "p > p q r; q > p r; r > end"],
    ["do p(); while (q());", "p > q; q > end p"],
    [
      "x: for (;;) { p(); for (;;) { q(); if (a) continue x; if (b) break x; } } r();",
      "p > q; q > p q r; r > end",
    ],
    [
      "p(); switch (a) { default: q(); case 1: r(); break; case 2: s(); }",
      "p > q r s; q > r; r > end; s > end",
    ],
    ["p(); try { q(); } catch { r(); } s();", "p > q r; q > s; r > s; s > end"],
    ["try { if (a) return p(); } finally { q(); } r();", "p > q; q > end r; r > end"],
    ["try { p(); throw a; } catch { q(); }", "p > q; q > end"],
    ["return p(); q();", "p > end; q > "],
  ])("%s", (body, expected) => expect(flow(body)).toBe(expected));

  test("a handler sees each store in its try block", () => {
    const { edges, blocks } = describeGraph(lower("try { a = 1; b = 2; } catch {}"));
    const handler = blocks.find(({ lines }) => lines.some((line) => line.includes("Caught")));
    expect(edges.filter(({ to }) => to === handler.id)).toHaveLength(3);
  });
});

describe("bindings", () => {
  test.each([
    ["a block's own name", "{ let a; a; }", 2],
    ["a var that repeats a parameter", "var a = 1; a;", 1],
    ["a catch parameter", "try {} catch (a) { a; }", 2],
    ["a loop's own name", "for (const a of b) a;", 2],
    ["a function expression's name", "(function a() { a; });", 2],
  ])("%s", (_name, body, count) => {
    const { variables, instructions } = lower(body).get("hir");
    const named = variables.filter(({ name }) => name === "a");
    expect(named).toHaveLength(count);
    expect(instructions.findLast(({ op }) => op === Op.Load).variable).toBe(named.at(-1));
  });

  test.each([
    ["if (a) { function f() {} } return f;", true],
    ["if (a) { function f() {} return f; }", false],
  ])("a block's function in `%s` is anchored: %s", (body, anchored) => {
    const { instructions } = lower(body).get("hir");
    expect(instructions.find(({ op }) => op === Op.Function).has(Flag.Anchored)).toBe(anchored);
  });
});

test.each([
  ["with (a) b;", "dynamic-scope"],
  ["return () => eval(a);", "dynamic-scope"],
  [`return a${".x".repeat(MAX_NESTING)};`, "function-too-deep"],
])("refusal %#", (body, code) => {
  const unit = lower(body, "example.cjs");
  expect([unit.skipped, unit.diagnostics.map((each) => each.code)]).toEqual([true, [code]]);
});
