import { compile, instructionAt, runPasses } from "@rote/testkit";
import { describe, expect, test } from "vitest";

const hook = (body) => `import { useCallback, useEffect, useMemo } from "react";
function useIt(a, b) { useThing(); ${body} }`;
const output = (body) => compile(hook(body), { options: { sharedRuntime: true } }).code;
const VARIES = Symbol("varies");

describe("constants", () => {
  test.each([
    ["const y = 5, x = y * 2 + 3;", 13],
    ['const y = 1, x = "n" + y;', "n1"],
    ["const y = 0, x = -y;", -0],
    ["const y = null, x = typeof y;", "object"],
    ["let x = 1; if (a) x = 1;", 1],
    ["const on = false; let x = 1; if (on) x = 2;", 1],
    ["let x = 1; if (a) x = 2;", VARIES],
    ["let x = 0; if (a) x = -0;", VARIES],
    ["let x = 1; while (a) x = x + 1;", VARIES],
    ["let x = 1; a(() => (x = 2));", VARIES],
    ["let x = 1; try { a(); x = 2; } catch {}", VARIES],
    ["const y = 1n, x = y + 1;", VARIES],
    ["const x = y + 1, y = 1;", VARIES],
  ])("%s", (body, expected) => {
    const source = hook(`${body} return x;`);
    const unit = runPasses(source, "propagateConstants");
    const { id } = instructionAt(unit, source, "x");
    expect(unit.get("constants").has(id) ? unit.get("constants").get(id) : VARIES).toBe(expected);
  });

  test.each([
    ["const cell = 8; return cell * 2;", "return 16;"],
    ["const cell = 1; return cell / 3;", "return cell / 3;"],
    ["return 60 * 60;", "return 60 * 60;"],
    ["const cell = 8; return cell /* wide */ * 2;", "/* wide */"],
  ])("folding `%s` gives `%s`", (body, text) => expect(output(body)).toContain(text));
});

describe("an unused declaration", () => {
  test.each([
    ["const unused = 1;", false],
    ["const unused = [a, { b }];", false],
    ["const unused = () => a(), other = 1;", true],
    ["const first = [a]; const unused = [first];", false],
    ["const unused = a();", true],
    ["const unused = a.b;", true],
    ["const unused = [...a];", true],
    ["const unused = { [a]: 1 };", true],
    ["const unused = undeclared;", true],
    ["const unused = later; const later = 1;", true],
    ["const unused = /* why */ 1;", true],
  ])("`%s` stays: %s", (body, stays) => expect(/unused|first/.test(output(body))).toBe(stays));
});

describe("a manual memo", () => {
  test.each([
    ["useMemo(() => [a], [a])", true],
    ["useMemo(() => [a], [a, b])", true],
    ["useCallback(() => a(), [a])", true],
    ["useMemo(() => [a, b], [a])", false],
    ["useMemo(() => [a])", false],
    ["useMemo(() => [a], b)", false],
    ["useMemo(() => [a], [a, ...b])", false],
    ["useMemo(a, [a])", false],
    ["useMemo(async () => a, [a])", false],
  ])("%s is replaced: %s", (call, replaced) => {
    const unit = runPasses(hook(`return ${call};`), "findManualMemos");
    expect(unit.get("manualMemos")).toHaveLength(replaced ? 1 : 0);
  });
});

describe("a callback", () => {
  const isOutlined = (code) => code.indexOf("item.on") < code.indexOf("function useIt");

  test.each([
    ["return a.filter((item) => item.on);", true],
    ["return a.filter((item) => item.on === b);", false],
    ["return a.filter((item) => item.on === this.on);", false],
    ["return a.filter((item) => item.on === arguments[1]);", false],
    ["return a.filter(function self(item) { return item.on && self; });", false],
    ["b((item) => item.on);", false],
  ])("in `%s` is outlined: %s", (body, moved) => expect(isOutlined(output(body))).toBe(moved));

  test("stays if it reads a variable of an enclosing function", () => {
    const inner =
      "function useIt(a) { useThing(); return a.filter((item) => item.on === wanted); }";
    expect(isOutlined(compile(`function make(wanted) { ${inner} return useIt; }`).code)).toBe(
      false,
    );
  });
});
