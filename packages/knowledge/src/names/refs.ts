// Which values are refs, where nothing but a name says so.
import { truncatePath, TypeKind, type AccessPath, type Instruction, type Types } from "@rote/hir";

/** The property through which a ref changes. */
export const REF_CONTENT = "current";

/** `ref` and `inputRef`. */
export function isRefName(name: string): boolean {
  return /(^r|R)ef$/.test(name);
}

/** The same, or several: `rowRefs`. */
export function holdsRefsByName(name: string): boolean {
  return isRefName(name.replace(/s$/, ""));
}

/** `forwardedRef`, `mergeRefs` and `useRefState`: a parameter, prop or function that deals in refs. */
export function mentionsRef(name: string): boolean {
  return /ref/i.test(name);
}

/** Whether using the property `name` of `object` reaches what a ref, or a shared value, holds. */
export function isRefContent(name: string, object: Instruction, types: Types): boolean {
  if (name !== REF_CONTENT)
    return name === "value" && types.of(object).kind === TypeKind.SharedValue;
  // A record's own fields are never assigned.
  const { isRecord, properties } = types.of(object);
  return !(isRecord && properties?.has(name));
}

/** The property that is assigned in an input, a ref under another name, or a shared value. */
export function isBoxContent(name: string): boolean {
  return name === "value" || name === REF_CONTENT;
}

/** The path up to its first ref: what the ref holds can change after the path has been read. */
export function upToRef(path: AccessPath): AccessPath {
  const index = path.steps.findIndex(({ name }) => name === REF_CONTENT);
  return index < 0 ? path : truncatePath(path, index);
}
