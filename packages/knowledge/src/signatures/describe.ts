import { defineSignature, defineType, TypeKind, type Signature, type Type } from "@rote/hir";

export type Members = Map<string, Type>;

export function functionType(name: string, details?: Partial<Signature>): Type {
  return defineType(TypeKind.Function, { signature: defineSignature(name, details) });
}

/** Adds functions that behave alike. `names` is separated by spaces; `owner` prefixes each. */
export function addFunctions(
  members: Members,
  names: string,
  details?: Partial<Signature>,
  owner = "",
): Members {
  for (const name of names.split(/\s+/)) members.set(name, functionType(owner + name, details));
  return members;
}

export function objectType(properties: Members, signature: Signature | null = null): Type {
  return defineType(signature === null ? TypeKind.Object : TypeKind.Function, {
    properties,
    signature,
  });
}
