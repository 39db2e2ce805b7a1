// The written form of types and of sets of variables. Both are graphs that summaries share, so each
// object is written once, in the parcel of the first variable that has it, and later ones point there.
import type { Conduct, Signature, TypeKind, VariableId } from "@rote/hir";
import type { Derivation } from "@rote/knowledge";

/** An index into the parcel's own objects, or the digest of another parcel and an index into that. */
export type Address = number | readonly [digest: string, index: number];

/** Null for the empty set. */
export type SetRef = Address | null;

/** A string is the name of a built-in or a described type. */
export type TypeRef = Address | string | { readonly by: Derivation; readonly from: TypeRef };

export const SET_FIELDS = ["outerReads", "outerShown", "outerWrites"] as const;

/** Without the fields that are as in `STEADY`. */
export type WrittenConduct = Partial<
  Omit<Conduct, (typeof SET_FIELDS)[number] | "handsBack"> &
    Record<(typeof SET_FIELDS)[number], SetRef> & {
      handsBack: readonly (readonly [path: readonly string[], SetRef])[];
    }
>;

/** Without the fields that have their defaults. A string is the name of the type that has it. */
export type WrittenSignature =
  | string
  | (Partial<Omit<Signature, "returns" | "conduct" | "overloads">> & {
      returns: TypeRef;
      conduct: WrittenConduct | null;
      overloads: readonly (readonly [form: number, WrittenSignature])[];
    });

export type WrittenType = readonly [
  kind: TypeKind,
  properties: readonly (readonly [string, TypeRef])[] | null,
  signature: WrittenSignature | null,
  incompatible: string | null,
  isRecord: boolean,
];

export type WrittenSet = readonly [own: readonly VariableId[], others: readonly SetRef[]];

export interface Parcel<Root = unknown> {
  /** Keeps apart the equal types of two variables, as passes compare types by identity. */
  readonly owner: string;
  /** The digests of the parcels that it points to. */
  readonly needs: readonly string[];
  readonly sets?: readonly WrittenSet[];
  /** Each comes after those that it holds. */
  readonly types?: readonly WrittenType[];
  readonly root?: Root;
}
