// The types of the project's own functions, as the code that uses them sees them.
import {
  defineConduct,
  defineSignature,
  defineType,
  HookKind,
  Result,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  Volatile,
  type Cause,
  type Conduct,
  type Signature,
  type Type,
} from "@rote/hir";
import { OUTSIDE_TYPE } from "./collections.js";
import { OBJECT_TYPE } from "./globals.js";
import { CUSTOM_HOOK_TYPE } from "./react.js";

/** A function that may do anything with what it is given. */
export function openSignature(name: string, details: Partial<Signature>): Signature {
  return defineSignature(name, {
    receiver: Use.Unknown,
    rest: Use.Unknown,
    result: Result.Unknown,
    iterates: true,
    isUserCode: true,
    ...details,
  });
}

/** What code may know of a value that it did not make. It treats an array as any other from outside. */
export function asOutside(type: Type): Type {
  const isPlain = type === UNKNOWN_TYPE || type.kind === TypeKind.Array || type === OBJECT_TYPE;
  return isPlain || type.kind === TypeKind.Element ? OUTSIDE_TYPE : type;
}

/** How one type is made from another. Each way gives the same object for the same type. */
export type Derivation = keyof typeof DERIVERS;

const DERIVERS = {
  hook: asHook,
  cautiousExport: (type: Type): Type => withHazardsOnly(type, true),
  cautiousPart: (type: Type): Type => withHazardsOnly(type, false),
};

const derivations = new WeakMap<Type, { by: Derivation; from: Type }>();

export function derivationOf(type: Type): { by: Derivation; from: Type } | undefined {
  return derivations.get(type);
}

export function derive(by: Derivation, from: Type): Type {
  return DERIVERS[by](from);
}

const asHooks = new WeakMap<Type, Type>();

/** The type of a value that goes by a hook's name. React's rules then hold for its calls. */
export function asHook(type: Type): Type {
  const { signature } = type;
  if (signature === null) return CUSTOM_HOOK_TYPE;
  if (signature.hook !== HookKind.None || !signature.isUserCode) return type;
  if (!asHooks.has(type)) {
    const { name, conduct, returns } = signature;
    const hook = defineSignature(name, {
      ...CUSTOM_HOOK_TYPE.signature!,
      name,
      conduct,
      returns: asOutside(returns),
    });
    asHooks.set(type, defineType(type.kind, { ...type, signature: hook }));
    derivations.set(asHooks.get(type)!, { by: "hook", from: type });
  }
  return asHooks.get(type)!;
}

const UNSEEN: Cause = { reason: Volatile.Unseen, detail: "", place: null };
/** Of a function that has to run in each render, since it is not known what it reads. */
export const UNSEEN_CONDUCT: Conduct = defineConduct({ reads: UNSEEN });

const cautiousParts = new WeakMap<Type, Type>();
const cautiousExports = new WeakMap<Type, Type>();

function cautiousSignature(signature: Signature, isExport: boolean): Signature {
  const { name, hook, receiver, impure } = signature;
  const conduct = defineConduct({
    ...signature.conduct,
    trusts: true,
    keepsState: false,
    arity: Infinity,
    handlings: [],
  });
  const returns = withHazardsOnly(signature.returns, false);
  if (hook !== HookKind.None)
    return defineSignature(name, {
      ...CUSTOM_HOOK_TYPE.signature!,
      name,
      conduct,
      returns: asOutside(returns),
    });
  const writes =
    receiver === Use.Mutate ? [{ operand: 0, path: [], guessed: false }] : conduct.writes;
  const reads = conduct.reads ?? (isExport && !impure ? null : { ...UNSEEN, detail: name });
  return openSignature(name, { returns, conduct: defineConduct({ ...conduct, reads, writes }) });
}

/**
 * An imported value's type without what would allow more than no summary does. It is safe to use
 * after the imported file has changed: an export is cached as a package's, and any other function runs.
 */
export function withHazardsOnly(type: Type, isExport = true): Type {
  const { kind, signature, properties, incompatible } = type;
  if (type === OUTSIDE_TYPE || properties?.size === 0 || kind === TypeKind.SharedValue) return type;
  if (
    kind === TypeKind.Array ||
    (signature === null && properties === null && incompatible === null)
  ) {
    return isExport ? OUTSIDE_TYPE : UNKNOWN_TYPE;
  }
  const known = isExport ? cautiousExports : cautiousParts;
  if (known.has(type)) return known.get(type)!;
  // A type can contain itself.
  const parts = properties && new Map<string, Type>();
  const cautious = defineType(TypeKind.Unknown, { properties: parts, incompatible });
  known.set(type, cautious);
  derivations.set(cautious, { by: isExport ? "cautiousExport" : "cautiousPart", from: type });
  Object.assign(cautious, { signature: signature && cautiousSignature(signature, isExport) });
  properties?.forEach((part, name) => parts!.set(name, withHazardsOnly(part, false)));
  return cautious;
}

/** A state's setter, as the caller of a hook sees it. */
export const SETTER_TYPE = defineType(TypeKind.Function, {
  signature: openSignature("setState", {
    conduct: defineConduct({ reads: { reason: Volatile.Write, detail: "", place: null } }),
  }),
});
