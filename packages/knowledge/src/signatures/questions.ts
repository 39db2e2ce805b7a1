// What passes have to know of single built-in functions, beyond what they do with their operands.
import { TypeKind, type Signature, type Type } from "@rote/hir";
import { ARRAY_OR_OUTSIDE_TYPE, GUESSED_COPY_TYPE } from "./collections.js";

/** A set's `add`, which takes an object that it already holds only once. */
export function comparesIdentities({ name }: Signature): boolean {
  return name === "add";
}

/** Its result is a new array of new pairs. */
export function makesPairs({ name }: Signature): boolean {
  return name === "Object.entries";
}

/** It is only taken for an array: it may be an iterator, which iterating uses up. */
export function isGuessedArray(type: Type): boolean {
  return type === GUESSED_COPY_TYPE || type === ARRAY_OR_OUTSIDE_TYPE;
}

/** Whether a property may be something that was made with a guessed copy, such as its `buffer`. */
export function readsPartOfCopy(object: Type, name: string): boolean {
  return isGuessedArray(object) && !GUESSED_COPY_TYPE.properties!.has(name);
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
