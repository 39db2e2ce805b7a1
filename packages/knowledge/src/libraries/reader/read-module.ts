import { defineSignature, defineType, HookKind, TypeKind, type Type } from "@rote/hir";
import { isHookName } from "../../names/hooks.js";
import { OUTSIDE_TYPE } from "../../signatures/collections.js";
import type { Members } from "../../signatures/describe.js";
import { CUSTOM_HOOK_TYPE } from "../../signatures/react.js";
import { fail, failAmong, fieldsOf, flagOf, isAbsent, reasonOf, type Fields } from "./fields.js";
import { NAMED_TYPES } from "./named-types.js";
import { readSignature, withIncompatibility } from "./read-signature.js";

/** The type of the module that an alias at `place` names. Throws if it has none. */
export type FindModule = (source: string, place: string) => Type;

/** Also ends a description that contains itself. */
const MAX_DEPTH = 32;
const KINDS = ["object", "function", "hook", "component", "type", "alias"];
const ROOT = "description";

class Reader {
  private readonly definitions: Fields;
  /** Null while a definition that is only another's name is being read. */
  private readonly defined = new Map<string, Type | null>();
  private readonly unfinished = new Set<Type>();

  constructor(
    root: Fields,
    private readonly findModule: FindModule,
  ) {
    this.definitions = fieldsOf(root.definitions ?? {}, `${ROOT}.definitions`);
  }

  /** Reads the definitions that nothing names too, so that no mistake lies hidden. */
  readDefinitions(): void {
    for (const name of Object.keys(this.definitions)) this.definition(name);
  }

  /** `announce` gets an object or a function before its parts are read, so that they can name it. */
  read(
    value: unknown,
    name: string,
    place: string,
    depth: number,
    announce?: (type: Type) => void,
  ): Type {
    if (depth > MAX_DEPTH) fail(ROOT, `nested at most ${MAX_DEPTH} levels deep`);
    const fields = fieldsOf(value, place);
    if (!KINDS.includes(fields.kind as string)) failAmong(KINDS, `${place}.kind`);
    if (fields.kind === "type")
      return withIncompatibility(this.named(fields, place), fields, place);
    if (fields.kind === "alias") return this.aliased(fields, place) ?? undescribed(name);

    const isObject = fields.kind === "object";
    const properties: Members | null = isObject || fields.properties ? new Map() : null;
    const signature = isObject ? null : defineSignature(name);
    // The compiler takes an object or a function to be there, and may read into it early.
    const isNullable = flagOf(fields.nullable, `${place}.nullable`);
    const kind = isNullable ? TypeKind.Unknown : isObject ? TypeKind.Object : TypeKind.Function;
    const type = defineType(kind, {
      properties,
      signature,
      incompatible: reasonOf(fields.knownIncompatible, `${place}.knownIncompatible`),
      isRecord: flagOf(fields.record, `${place}.record`),
    });
    announce?.(type);
    this.unfinished.add(type);
    if (signature !== null) {
      const readType = (inner: unknown, at: string): Type => this.read(inner, "", at, depth + 1);
      Object.assign(signature, readSignature(fields, name, place, readType));
    }
    if (properties !== null) this.readProperties(fields, properties, place, depth + 1);
    this.unfinished.delete(type);
    return type;
  }

  /** Undefined if the module's description leaves that export out. */
  aliased(fields: Fields, place: string): Type | undefined {
    if (typeof fields.module !== "string") fail(`${place}.module`, "the name of a module");
    const module = this.findModule(fields.module, `${place}.module`);
    if (isAbsent(fields.export)) return module;
    if (typeof fields.export !== "string") fail(`${place}.export`, "the name of an export");
    const type = module.properties?.get(fields.export) ?? module.properties?.get("*");
    return type === OUTSIDE_TYPE ? undefined : type;
  }

  private readProperties(fields: Fields, properties: Members, place: string, depth: number): void {
    if (!isAbsent(fields.extends)) {
      const base = this.read(fields.extends, "", `${place}.extends`, depth);
      if (this.unfinished.has(base)) fail(`${place}.extends`, "a type that does not contain it");
      if (base.properties === null) fail(`${place}.extends`, "a type that has properties");
      for (const [key, type] of base.properties) properties.set(key, type);
    }
    const described = fieldsOf(fields.properties ?? {}, `${place}.properties`);
    for (const [key, value] of Object.entries(described)) {
      properties.set(key, this.read(value, key, `${place}.properties.${key}`, depth));
    }
  }

  private named({ name }: Fields, place: string): Type {
    if (typeof name === "string") {
      if (Object.hasOwn(this.definitions, name)) return this.definition(name);
      if (Object.hasOwn(NAMED_TYPES, name)) return NAMED_TYPES[name]!;
    }
    return failAmong(Object.keys({ ...NAMED_TYPES, ...this.definitions }), `${place}.name`);
  }

  private definition(name: string): Type {
    const place = `${ROOT}.definitions.${name}`;
    const known = this.defined.get(name);
    if (known !== undefined) return known ?? fail(place, "more than a name for itself");
    const announce = (type: Type | null): void => void this.defined.set(name, type);
    announce(null);
    const type = this.read(this.definitions[name], name, place, 0, announce);
    announce(type);
    return type;
  }
}

function undescribed(name: string): Type {
  return isHookName(name) ? CUSTOM_HOOK_TYPE : OUTSIDE_TYPE;
}

/** `lodash/debounce` and `date-fns/format`, which are imported by default, by name or by `require`. */
function moduleOfOne(name: string, type: Type): Type {
  const properties = new Map(type.properties).set("default", type).set(name, type);
  return defineType(type.kind, { ...type, properties });
}

function checkHookNames(fields: Fields, type: Type, source: string): void {
  for (const [name, { kind }] of Object.entries(
    (fields.properties ?? {}) as Record<string, Fields>,
  )) {
    if (kind === "alias") continue;
    const isHook = type.properties?.get(name)?.signature?.hook === HookKind.Custom;
    const place = `${ROOT}.properties.${name}.kind`;
    // The importer names a default export, so only a module named like a hook decides its kind.
    if (!isHook && isHookName(name === "default" ? source : name)) {
      fail(place, `"hook", because the export is named like one`);
    }
    if (isHook && name !== "default" && name !== "*" && !isHookName(name)) {
      fail(place, `"function", because the export is not named like a hook`);
    }
  }
}

/**
 * Turns a module's description into a type, or throws what is wrong with it. Gives null for an alias
 * of an export that has no description.
 */
export function readModule(
  description: unknown,
  source: string,
  findModule: FindModule,
): Type | null {
  const fields = fieldsOf(description, ROOT);
  const reader = new Reader(fields, findModule);
  if (fields.kind === "alias") {
    const type = reader.aliased(fields, ROOT);
    if (type === undefined) return null;
    return typeof fields.export === "string" ? moduleOfOne(fields.export, type) : type;
  }
  const type = reader.read(fields, source, ROOT, 0);
  reader.readDefinitions();
  checkHookNames(fields, type, source);
  return type;
}
