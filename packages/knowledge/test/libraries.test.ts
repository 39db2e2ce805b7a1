import { HookKind, Result, Use } from "@rote/hir";
import { runPasses } from "@rote/testkit";
import { expect, test, vi } from "vitest";
import { moduleType } from "../src/libraries/module-types.js";

const ANY = { kind: "type", name: "Any" };

function unitWith(moduleTypeProvider) {
  const options = { environment: { moduleTypeProvider } };
  return runPasses("function A() {}", "lowerFunction", { options });
}

function exporting(properties) {
  return unitWith(() => ({ kind: "object", properties }));
}

function aliasing(...effects) {
  return { kind: "function", returnType: ANY, aliasing: { params: ["@a", "@b"], effects } };
}

test.each([
  [
    "a hook",
    "useA",
    { kind: "hook", returnType: ANY },
    { hook: HookKind.Custom, rest: Use.Freeze, result: Result.Frozen },
  ],
  [
    "a function that says nothing",
    "f",
    { kind: "function", returnType: ANY },
    { rest: Use.Unknown, result: Result.Unknown },
  ],
  [
    "effects on arguments",
    "f",
    {
      kind: "function",
      returnType: ANY,
      positionalParams: ["store", "capture"],
      restParam: "read",
      returnValueKind: "primitive",
    },
    { params: [Use.Mutate, Use.Keep], rest: Use.Read, result: Result.Primitive },
  ],
  [
    "aliasing",
    "f",
    aliasing({ kind: "Mutate", value: "@a" }, { kind: "Capture", from: "@b", into: "@a" }),
    { params: [Use.Mutate, Use.Keep] },
  ],
  [
    "an aliasing effect with no counterpart",
    "f",
    aliasing({ kind: "MutateTransitiveConditionally", value: "@b" }),
    { params: [Use.Read, Use.Unknown] },
  ],
])("reads %s", (_name, name, description, signature) => {
  const type = moduleType("kit", exporting({ [name]: description }));
  expect(type.properties.get(name).signature).toMatchObject(signature);
});

const circular = { kind: "object", properties: {} };
circular.properties.self = circular;

test.each([
  [{ f: { kind: "func" } }, "`description.properties.f.kind` must be one of"],
  [{ f: { kind: "function" } }, "`description.properties.f.returnType` must be an object"],
  [
    { f: { kind: "function", returnType: ANY, positionalParams: ["toString"] } },
    "positionalParams[0]` must be one of",
  ],
  [{ useA: ANY }, "named like one"],
  [{ f: { kind: "hook", returnType: ANY } }, "not named like a hook"],
  [{ circular }, "levels deep"],
])("refuses a bad description (%#)", (properties, problem) => {
  const unit = exporting(properties);
  expect(moduleType("kit", unit)).toBeNull();
  expect(unit.skipped).toBe(true);
  expect(unit.diagnostics).toMatchObject([{ category: "Config", fatal: true }]);
  expect(unit.diagnostics[0].message).toContain('"kit"');
  expect(unit.diagnostics[0].message).toContain(problem);
});

test("asks once about each module, and falls back on what it knows", () => {
  const provider = vi.fn(() => null);
  const unit = unitWith(provider);
  expect(moduleType("react-hook-form", unit).properties.has("useForm")).toBe(true);
  moduleType("react-hook-form", unit);
  expect(moduleType("kit", unit)).toBeNull();
  expect(provider).toHaveBeenCalledTimes(2);
});
