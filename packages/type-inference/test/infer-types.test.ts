import { HookKind, TypeKind } from "@rote/hir";
import { instructionAt, runPasses } from "@rote/testkit";
import { expect, test } from "vitest";

const HEADER =
  'import React, { useRef, useState, useState as useCell, useTransition } from "react";';

/** The types, and the instruction for `text`, in a hook with this body. */
function infer(body, text, moduleCode = "") {
  const source = `${HEADER} ${moduleCode} function useIt(a, b) { ${body} }`;
  const unit = runPasses(source, "inferTypes");
  return [unit.get("types"), instructionAt(unit, source, text)];
}

test.each([
  ["const x = a + b;", "Primitive"],
  ["const x = `${a}`.trim();", "Primitive"],
  ["const x = [a].length;", "Primitive"],
  ["const x = [a].map((n) => n).slice(1);", "Array"],
  ["const x = a.filter((n) => n);", "Array"],
  ["const [, ...x] = a;", "Array"],
  ["const x = b ? [] : [a];", "Array"],
  ["const x = b ? [] : {};", "Unknown"],
  ["let x = 0; while (b) x = x + 1;", "Primitive"],
  ["let x = 0; while (b) x = [x];", "Unknown"],
  ["const x = new Map().set(a, b);", "Map"],
  ["const x = new Set(a);", "Set"],
  ["const x = new String(a);", "Unknown"],
  ["const x = <p />;", "Element"],
  ["const x = useRef(null);", "Ref"],
  ["const [, x] = useState(0);", "SetState"],
  ["const x = useCell(0)[1];", "SetState"],
  ["const [, x] = React.useState(0);", "SetState"],
  ["const [, x] = useTransition();", "StableFunction"],
  ["const x = a();", "Unknown"],
])("in `%s`, x is %s", (body, kind) => {
  const [types, value] = infer(`${body} return x;`, "x");
  expect(TypeKind[types.of(value).kind]).toBe(kind);
});

test.each([
  ["const x = a(); x * 2;", true],
  ["const x = a(), y = x; y + 1;", true],
  ["const x: string = a();", true],
  ["const x = a() as number | null;", true],
  ["const x = a(); x === b;", false],
  ["const x: string[] = a();", false],
  ["const x: string = [];", false],
])("in `%s`, x seems primitive: %s", (body, expected) => {
  const [types, value] = infer(`${body} return x;`, "x");
  expect(types.seemsPrimitive(value)).toBe(expected);
});

test("a hint does not become a type", () => {
  const [types, value] = infer("const x: string = a(); x + 1; return x;", "x");
  expect(types.of(value).kind).toBe(TypeKind.Unknown);
});

test.each([
  ["useCell(0)", "State"],
  ["React.useMemo(a, [])", "Memo"],
  ["React.use(a)", "Use"],
  ["useThing()", "Custom"],
  ["a.useThing()", "Custom"],
  ["user()", "None"],
])("%s is a hook of the kind %s", (call, kind) => {
  const [types, value] = infer(`${call};`, call);
  expect(HookKind[types.hookOf(value)]).toBe(kind);
});

test.each([
  ["Math.max(a)", "", "Math.max"],
  ["Math.max(a)", "const Math = {};", null],
  ["Math.unheardOf(a)", "", null],
  ["a.filter((n) => n)", "", "filter"],
  ["a.filter({ id: 1 })", "", null],
])("the signature of %s after `%s`", (call, moduleCode, name) => {
  const [types, value] = infer(`${call};`, call, moduleCode);
  expect(types.signatureOf(value)?.name ?? null).toBe(name);
});
