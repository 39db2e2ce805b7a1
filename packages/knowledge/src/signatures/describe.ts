import {
  defineSignature,
  defineType,
  TypeKind,
  type CallForm,
  type Signature,
  type Type,
} from "@rote/hir";

export type Members = Map<string, Type>;

export interface Details extends Partial<Omit<Signature, "overloads">> {
  /** The forms of call in which it behaves otherwise, each with what differs. */
  readonly except?: readonly (readonly [CallForm, Partial<Signature>])[];
}

export function describeFunction(name: string, details: Details = {}): Signature {
  const overloads = details.except?.map(([form, changes]) => ({
    form,
    signature: defineSignature(name, { ...details, ...changes }),
  }));
  return defineSignature(name, { ...details, overloads: overloads ?? [] });
}

export function functionType(name: string, details?: Details): Type {
  return defineType(TypeKind.Function, { signature: describeFunction(name, details) });
}

/** Adds functions that behave alike. `names` is separated by spaces; `owner` prefixes each. */
export function addFunctions(
  members: Members,
  names: string,
  details?: Details,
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
