import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { defineSignature, Result, TypeKind, Use, type Signature, type Type } from "@rote/hir";
import { expect, test } from "vitest";
import {
  ARRAY_TYPE,
  MAP_TYPE,
  PRIMITIVE_MEMBERS,
  SET_TYPE,
} from "../src/signatures/collections.js";
import { GLOBALS } from "../src/signatures/globals.js";
import { ARGUMENTS, faultsOf, overloadOf } from "./witness.js";

type Callable = ((...given: unknown[]) => unknown) & (new (...given: unknown[]) => unknown);

interface Builtin {
  readonly label: string;
  readonly signature: Signature;
  readonly real: Callable;
  readonly receiver: () => unknown;
  readonly isNew: boolean;
}

/** A test's output would drown in the first, and Node's storage needs a file. */
const UNTRIED = new Set(["console", "localStorage", "sessionStorage"]);

/** The members that have a signature, and that this version of Node has. */
function methods(
  owner: string,
  members: ReadonlyMap<string, Type> | null,
  receiver: () => unknown,
): Builtin[] {
  return [...(members ?? [])].flatMap(([name, { signature }]) => {
    const real = (receiver() as Record<string, Callable | undefined> | undefined)?.[name];
    if (signature === null || real === undefined) return [];
    return [{ label: `${owner}.${name}`, signature, real, receiver, isNew: false }];
  });
}

/** `new` counts only where the signature gives an object, since Rote drops it elsewhere. */
function withNew(builtin: Builtin): Builtin[] {
  if (builtin.signature.returns.kind === TypeKind.Primitive) return [builtin];
  return [builtin, { ...builtin, label: `new ${builtin.label}`, isNew: true }];
}

function globalFunctions(): Builtin[] {
  return [...GLOBALS].flatMap(([name, { signature, properties }]) => {
    if (UNTRIED.has(name)) return [];
    const real = Reflect.get(globalThis, name) as Callable;
    const members = methods(name, properties, () => real);
    if (signature === null) return members;
    return [...members, { label: name, signature, real, receiver: (): void => {}, isNew: false }];
  });
}

function formatterMethods(): Builtin[] {
  const options = { type: "region", second: "numeric" };
  return [...GLOBALS.get("Intl")!.properties!].flatMap(([name, { signature }]) => {
    const Formatter = Reflect.get(Intl, name) as Callable;
    const formatter = new Formatter("en", /^D/.test(name) ? options : {});
    return methods(name, signature!.returns.properties, () => formatter);
  });
}

const BUILTINS = [
  ...globalFunctions().flatMap(withNew),
  ...formatterMethods(),
  ...methods("array", ARRAY_TYPE.properties, () => [{ a: 1 }, [{}], { b: 2 }]),
  ...methods("map", MAP_TYPE.properties, () => new Map([[1, {}]])),
  ...methods("set", SET_TYPE.properties, () => new Set([1, {}])),
  ...methods("date", GLOBALS.get("Date")!.signature!.returns.properties, () => new Date(0)),
  ...methods("text", PRIMITIVE_MEMBERS, () => "a1b1"),
  ...methods("number", PRIMITIVE_MEMBERS, () => 1.5),
];

/** Every list of up to three kinds of argument. */
const CALLS: string[][] = [[]];
for (const kinds of CALLS) {
  if (kinds.length < 3) for (const kind of Object.keys(ARGUMENTS)) CALLS.push([...kinds, kind]);
}

function invoke({ real, isNew }: Builtin, self: unknown, given: unknown[]): unknown {
  return isNew ? new real(...given) : real.apply(self, given);
}

/** Each kind of fault, with the first call that shows it. */
function disagreements(builtin: Builtin): Record<string, string> {
  const found: Record<string, string> = {};
  for (const kinds of CALLS) {
    const self = builtin.receiver();
    const specimens = kinds.map((kind) => ARGUMENTS[kind]!());
    const given = specimens.map(({ value }) => value);
    const signature = overloadOf(builtin.signature, given, builtin.isNew);
    const faults = faultsOf(signature, [{ value: self }, ...specimens], () =>
      invoke(builtin, self, given),
    );
    for (const fault of faults) found[fault] ??= `(${kinds.join(", ")})`;
  }
  return found;
}

test.for(BUILTINS)("$label does no more than its signature says", (builtin) => {
  expect(disagreements(builtin)).toEqual({});
});

test.for<[string, Partial<Signature>, string]>([
  ["Array.from", { params: [Use.KeepItems, Use.CallAndKeep] }, "gives a callback operand 3"],
  ["ListFormat.format", {}, "uses up operand 1"],
  ["array.forEach", { params: [Use.Call], rest: Use.Unknown }, "gives a callback operand 0"],
  ["array.concat", { receiver: Use.KeepContents, result: Result.Fresh }, "keeps operand 1"],
  ["array.reverse", {}, "changes operand 0"],
  ["text.replace", {}, "changes operand 1"],
  ["Object.values", {}, "returns an object"],
])("a wrong signature of %s is found out", ([name, details, fault]) => {
  const builtin = BUILTINS.find(({ label }) => label === name)!;
  const signature = defineSignature(name, details);
  expect(Object.keys(disagreements({ ...builtin, signature }))).toContain(fault);
});

test("only what is marked impure gives another result a second later", async () => {
  const results = (): string[] =>
    BUILTINS.flatMap((builtin) =>
      [[], [undefined], [1]].map((given) => {
        if (overloadOf(builtin.signature, given, builtin.isNew).impure) return "";
        try {
          return `${builtin.label}: ${inspect(invoke(builtin, builtin.receiver(), given))}`;
        } catch {
          return "";
        }
      }),
    );
  const first = results();
  await sleep(1100);
  expect(results()).toEqual(first);
});
