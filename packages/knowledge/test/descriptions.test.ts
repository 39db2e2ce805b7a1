// The parts of the format that go beyond React Compiler's.
import {
  CallForm,
  HookKind,
  PRIMITIVE_TYPE,
  Result,
  STEADY,
  TypeKind,
  Use,
  Volatile,
  type Type,
} from "@rote/hir";
import { describeModule, isReactModule, memberOf, OUTSIDE_TYPE } from "@rote/knowledge";
import { runPasses } from "@rote/testkit";
import { describe, expect, test, vi } from "vitest";
import { KNOWN_MODULES } from "../src/libraries/known-libraries.js";
import { moduleType } from "../src/libraries/module-types.js";

const named = (name: string): object => ({ kind: "type", name });
const ANY = named("Any");
const fn = (fields: object): object => ({ kind: "function", returnType: ANY, ...fields });
const exporting = (properties: object, fields = {}): object => ({
  kind: "object",
  properties,
  ...fields,
});
const alias = (module: unknown, name?: unknown): object => ({
  kind: "alias",
  module,
  export: name,
});

function read(modules: object, source = "kit"): Type {
  return describeModule(source, (name) => modules[name]);
}

function exported(description: object, name = "f"): Type {
  return read({ kit: exporting({ [name]: description }) }).properties.get(name);
}

describe("conduct", () => {
  const cause = { reason: Volatile.Library, detail: "why", place: null };
  test.each([
    [{ reads: "why" }, { reads: cause }],
    [{ shows: "why" }, { reads: cause, shows: cause }],
    [
      { runs: ["this", "arg0", "arg2.on.*"] },
      {
        runs: [
          { operand: 0, path: [] },
          { operand: 1, path: [] },
          { operand: 3, path: ["on", "*"] },
        ],
      },
    ],
    [{ writes: ["arg0.**"] }, { writes: [{ operand: 1, path: ["**"], guessed: false }] }],
    [{ lists: ["props.poll"] }, { lists: [{ operand: 1, path: ["poll"] }] }],
    [
      { changing: ["result"], shared: ["result.a.b"] },
      { changing: [[]], shared: [["a", "b"]] },
    ],
    [{ kind: "hook", forces: true }, { forces: true }],
  ])("%j", (fields, conduct) => {
    const { signature } = exported(fn(fields), "kind" in fields ? "useA" : "f");
    expect(signature.conduct).toEqual({ ...STEADY, ...conduct });
  });
});

test.each([
  [{}, { iterates: true, isUserCode: true }],
  [{ cheap: true }, { iterates: false, isUserCode: true }],
  [{ restParam: "reach" }, { rest: Use.Reach }],
  [
    { restParam: "copy", returnValueKind: "fresh" },
    { rest: Use.KeepContents, result: Result.Fresh },
  ],
  [{ calleeEffect: "store", returnValueKind: "receiver" }, { result: Result.Mutated }],
  [
    { kind: "component", returnType: undefined },
    { hook: HookKind.None, rest: Use.Freeze, returns: { kind: TypeKind.Element } },
  ],
])("reads a function with %j", (fields, signature) => {
  expect(exported(fn(fields)).signature).toMatchObject(signature);
});

test("an overload keeps the fields that it does not replace", () => {
  const overloads = [{ when: "noArgument", impure: true }];
  expect(exported(fn({ restParam: "read", overloads })).signature).toMatchObject({
    impure: false,
    overloads: [{ form: CallForm.NoArgument, signature: { impure: true, rest: Use.Read } }],
  });
});

test.each([
  [{ record: true }, { kind: TypeKind.Object, isRecord: true }],
  [{ nullable: true }, { kind: TypeKind.Unknown }],
  [{ knownIncompatible: "why" }, { incompatible: "why" }],
])("reads an object with %j", (fields, type) => {
  expect(exported(exporting({}, fields))).toMatchObject(type);
});

test("a member that is left to `*` is from outside, unless it is named like a hook", () => {
  const type = exported(exporting({ "*": named("Outside") }));
  expect(memberOf(type, "list")).toBe(OUTSIDE_TYPE);
  expect(memberOf(type, "useList")).toBeUndefined();
});

test("each property and each result of a fluent type is fluent", () => {
  const fluent = exported(named("Fluent"));
  expect(memberOf(fluent, "where").signature.returns).toBe(fluent);
});

test("definitions can name themselves and each other", () => {
  const definitions = {
    Money: exporting({ times: fn({ returnType: named("Money") }), in: named("Convert") }),
    Convert: fn({ returnType: named("Cash"), properties: { again: named("Convert") } }),
    Cash: named("Money"),
  };
  const money = read({ kit: exporting({ zero: named("Money") }, { definitions }) }).properties.get(
    "zero",
  );
  const convert = money.properties.get("in");
  expect(money.properties.get("times").signature.returns).toBe(money);
  expect(convert.signature.returns).toBe(money);
  expect(convert.properties.get("again")).toBe(convert);
});

describe("aliases", () => {
  const lodash = describeModule("lodash", null).properties;

  test("of React", () => {
    const provider = (name: string): unknown => (name === "kit" ? alias("preact/compat") : null);
    expect([isReactModule("kit", provider), isReactModule("kit")]).toEqual([true, false]);
  });

  test("of one export, as a module", () => {
    const { properties, signature } = read({ kit: alias("lodash", "get") });
    expect([...properties.keys()]).toEqual(["default", "get"]);
    expect(signature).toEqual(lodash.get("get").signature);
  });

  test("of one export, as a property", () => {
    expect(exported(alias("react", "useState"), "state").signature.hook).toBe(HookKind.State);
  });

  test("of an export that has no description", () => {
    expect(read({ kit: alias("lodash", "memoize") })).toBeNull();
    expect(exported(alias("react", "Suspense"))).toBe(OUTSIDE_TYPE);
    expect(exported(alias("swr", "useA"), "useA").signature.hook).toBe(HookKind.Custom);
  });

  test("follow the user's description", () => {
    const modules = { lodash: exporting({ get: named("Primitive") }) };
    expect(read(modules, "lodash-es/get").properties.get("default")).toBe(PRIMITIVE_TYPE);
  });

  test("of the module itself add to Rote's description", () => {
    const modules = {
      lodash: exporting({ get: named("Primitive") }, { extends: alias("lodash") }),
    };
    const { properties } = read(modules, "lodash");
    expect(properties.get("get")).toBe(PRIMITIVE_TYPE);
    expect(properties.get("pick").signature.rest).toBe(Use.Reach);
  });
});

test.each([
  [exporting({ f: fn({ reads: true }) }), "`description.properties.f.reads` must be a string"],
  [exporting({ f: fn({ cheap: 1 }) }), "f.cheap` must be true or false"],
  [exporting({ f: fn({ runs: "arg0" }) }), "f.runs` must be an array"],
  [exporting({ f: fn({ runs: ["arg0", "result"] }) }), "f.runs[1]` must be a path"],
  [exporting({ f: fn({ changing: ["result."] }) }), "f.changing[0]` must be a path"],
  [exporting({ f: fn({ forces: true }) }), 'f.kind` must be "hook"'],
  [exporting({ f: fn({ returnValueKind: "receiver" }) }), 'f.calleeEffect` must be "store"'],
  [exporting({ f: fn({ overloads: [{}] }) }), "f.overloads[0].when` must be one of"],
  [exporting({ f: named("Mony") }, { definitions: { Money: ANY } }), '"Fluent", "Money"'],
  [exporting({}, { definitions: { A: {} } }), "`description.definitions.A.kind` must be one of"],
  [exporting({}, { definitions: { A: named("B"), B: named("A") } }), "a name for itself"],
  [exporting({}, { definitions: { A: exporting({}, { extends: named("A") }) } }), "not contain it"],
  [exporting({}, { extends: ANY }), "`description.extends` must be a type that has properties"],
  [alias(undefined), "`description.module` must be the name of a module"],
  [alias("react", 1), "`description.export` must be the name of an export"],
  [alias("raect"), 'which "raect" has not'],
  [alias("kit"), 'which "kit" has not'],
  [alias("back"), 'in "back", `description.module` must be a module that does not lead back'],
])("refuses a bad description (%#)", (kit, problem) => {
  const moduleTypeProvider = { kit, back: alias("kit") };
  const options = { environment: { moduleTypeProvider } };
  const unit = runPasses("function A() {}", "lowerFunction", { options });
  expect(moduleType("kit", unit)).toBeNull();
  expect(unit.diagnostics[0].message).toContain(problem);
  expect(read(moduleTypeProvider)).toBeNull();
});

test("a module's description is read only when it is asked for", () => {
  const provider = vi.fn(() => null);
  describeModule("react-router-dom", provider);
  expect(provider.mock.calls).toEqual([["react-router-dom"], ["react-router"]]);
});

test.each(Object.keys(KNOWN_MODULES))(
  "the description of %s is JSON that a user could write",
  (source) => {
    const description = KNOWN_MODULES[source]();
    const copy = JSON.parse(JSON.stringify(description));
    expect(copy).toStrictEqual(description);
    expect(read({ kit: copy })).not.toBeNull();
  },
);
