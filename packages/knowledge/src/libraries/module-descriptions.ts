import {
  defineSignature,
  defineType,
  HookKind,
  PRIMITIVE_TYPE,
  Result,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  type Type,
} from "@rote/hir";
import { isHookName } from "../names/hooks.js";

type Fields = Readonly<Record<string, unknown>>;

/** Also ends a description that contains itself. */
const MAX_DEPTH = 32;

const NAMED_TYPES: Readonly<Record<string, Type>> = {
  Any: UNKNOWN_TYPE,
  MixedReadonly: UNKNOWN_TYPE,
  Primitive: PRIMITIVE_TYPE,
  Array: defineType(TypeKind.Array),
  Ref: defineType(TypeKind.Ref),
};

const USES: Readonly<Record<string, Use>> = {
  read: Use.Read,
  freeze: Use.Freeze,
  capture: Use.Keep,
  store: Use.Mutate,
  mutate: Use.Unknown,
  "mutate?": Use.Unknown,
  "mutate-iterator?": Use.KeepItems,
};

const RESULTS: Readonly<Record<string, Result>> = {
  primitive: Result.Primitive,
  frozen: Result.Frozen,
  maybefrozen: Result.Frozen,
  global: Result.Frozen,
  mutable: Result.Unknown,
  context: Result.Unknown,
};

function fail(place: string, expected: string): never {
  throw new Error(`\`${place}\` must be ${expected}`);
}

function fieldsOf(value: unknown, place: string): Fields {
  if (typeof value !== "object" || value === null || Array.isArray(value)) fail(place, "an object");
  return value as Fields;
}

function itemsOf(value: unknown, place: string): readonly unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : fail(place, "an array");
}

function oneOf<T>(table: Readonly<Record<string, T>>, value: unknown, place: string): T {
  if (typeof value === "string" && Object.hasOwn(table, value)) return table[value]!;
  const names = Object.keys(table).map((name) => `"${name}"`);
  return fail(place, `one of ${names.join(", ")}`);
}

/** What the `aliasing` effects do with each named value, where that is more than reading it. */
function usesFromAliasing(aliasing: Fields, place: string): Map<unknown, Use> {
  const uses = new Map<unknown, Use>();
  const add = (name: unknown, use: Use): void =>
    void uses.set(name, (uses.get(name) ?? use) === use ? use : Use.Unknown);
  itemsOf(aliasing.effects, `${place}.effects`).forEach((item, index) => {
    const effect = fieldsOf(item, `${place}.effects[${index}]`);
    const { kind, from, value } = effect;
    if (kind === "Create" || kind === "Impure" || kind === "ImmutableCapture") return;
    if (kind === "Mutate") add(value, Use.Mutate);
    else if (kind === "Freeze") add(value, Use.Freeze);
    else if (kind === "CreateFrom") add(from, Use.KeepContents);
    else if (kind === "Assign" || kind === "Alias" || kind === "Capture") add(from, Use.Keep);
    else {
      const mentioned = Object.values(effect).flat();
      for (const name of mentioned) add((name as Fields | null)?.place ?? name, Use.Unknown);
    }
  });
  return uses;
}

function readCallable(fields: Fields, name: string, place: string, depth: number): Type {
  const isHook = fields.kind === "hook";
  const useAt = (value: unknown, field: string, fallback: Use): Use =>
    value === undefined || value === null ? fallback : oneOf(USES, value, `${place}.${field}`);
  const unspecified = isHook ? Use.Freeze : Use.Unknown;
  let receiver = useAt(fields.calleeEffect, "calleeEffect", Use.Read);
  let rest = useAt(fields.restParam, "restParam", unspecified);
  let params = itemsOf(fields.positionalParams, `${place}.positionalParams`).map((value, index) =>
    useAt(value, `positionalParams[${index}]`, unspecified),
  );
  let impure = fields.impure === true;
  if (fields.aliasing) {
    const aliasing = fieldsOf(fields.aliasing, `${place}.aliasing`);
    const uses = usesFromAliasing(aliasing, `${place}.aliasing`);
    const useOf = (value: unknown): Use => uses.get(value) ?? Use.Read;
    receiver = useOf(aliasing.receiver);
    params = itemsOf(aliasing.params, `${place}.aliasing.params`).map(useOf);
    if (aliasing.rest) rest = useOf(aliasing.rest);
    impure ||= itemsOf(aliasing.effects, place).some((item) => (item as Fields).kind === "Impure");
  }

  const incompatible = fields.knownIncompatible ?? null;
  if (incompatible !== null && typeof incompatible !== "string") {
    fail(`${place}.knownIncompatible`, "a string that gives the reason");
  }
  const declared = readType(fields.returnType, "", `${place}.returnType`, depth + 1);
  const kind = fields.returnValueKind ?? (isHook ? "frozen" : "mutable");
  const signature = defineSignature(name, {
    hook: isHook ? HookKind.Custom : HookKind.None,
    receiver,
    params,
    rest,
    result: oneOf(RESULTS, kind, `${place}.returnValueKind`),
    returns: incompatible ? defineType(declared.kind, { ...declared, incompatible }) : declared,
    impure,
    // Nothing says how costly the function is.
    iterates: !isHook,
  });
  return defineType(TypeKind.Function, { signature, incompatible });
}

function readObject(fields: Fields, _name: string, place: string, depth: number): Type {
  const described = fieldsOf(fields.properties ?? {}, `${place}.properties`);
  const properties = new Map<string, Type>();
  for (const [key, value] of Object.entries(described)) {
    properties.set(key, readType(value, key, `${place}.properties.${key}`, depth + 1));
  }
  return defineType(TypeKind.Object, { properties });
}

const READERS: Readonly<Record<string, typeof readObject>> = {
  object: readObject,
  function: readCallable,
  hook: readCallable,
  type: (fields, _name, place) => oneOf(NAMED_TYPES, fields.name, `${place}.name`),
};

function readType(value: unknown, name: string, place: string, depth: number): Type {
  if (depth > MAX_DEPTH) fail("description", `nested at most ${MAX_DEPTH} levels deep`);
  const fields = fieldsOf(value, place);
  return oneOf(READERS, fields.kind, `${place}.kind`)(fields, name, place, depth);
}

/** Turns what `moduleTypeProvider` returned into a type, or throws what is wrong with it. */
export function readModuleDescription(description: unknown, source: string): Type {
  const type = readType(description, source, "description", 0);
  for (const [name, { signature }] of type.properties ?? []) {
    const isHook = signature?.hook === HookKind.Custom;
    const place = `description.properties.${name}.kind`;
    // The importer names a default export, so only a module named like a hook decides its kind.
    if (!isHook && isHookName(name === "default" ? source : name)) {
      fail(place, `"hook", because the export is named like one`);
    }
    if (isHook && name !== "default" && name !== "*" && !isHookName(name)) {
      fail(place, `"function", because the export is not named like a hook`);
    }
  }
  return type;
}
