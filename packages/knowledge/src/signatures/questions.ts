// What passes have to know of single built-in functions, beyond what they do with their operands.
import { TypeKind, type Signature, type Type } from "@rote/hir";

/** A set's `add`, which takes an object that it already holds only once. */
export function comparesIdentities({ name }: Signature): boolean {
  return name === "add";
}

/** Its result is a new array of new pairs. */
export function makesPairs({ name }: Signature): boolean {
  return name === "Object.entries";
}

/** It renders again when a store changes, whether or not its result is used. */
export function subscribesToStore({ name }: Signature): boolean {
  return name === "useSyncExternalStore";
}

/** A state setter or a `dispatch`, as opposed to `startTransition`. */
export function updatesState({ kind, signature }: Type): boolean {
  return (
    kind === TypeKind.SetState ||
    (kind === TypeKind.StableFunction && signature?.name === "dispatch")
  );
}
