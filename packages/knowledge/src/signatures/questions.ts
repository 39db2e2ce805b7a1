// What passes have to know of single built-in functions, beyond what they do with their operands.
import {
  Op,
  Result,
  TypeKind,
  type Instruction,
  type Signature,
  type Type,
  type Types,
} from "@rote/hir";
import {
  ARRAY_OR_OUTSIDE_TYPE,
  ARRAY_TYPE,
  GUESSED_COPY_TYPE,
  OUTSIDE_TYPE,
} from "./collections.js";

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

/** Whether iterating may make its items, as a `Map` does its pairs. Only an array or a set surely does not. */
export function mayYieldNewItems(type: Type): boolean {
  return type !== ARRAY_TYPE && type.kind !== TypeKind.Set && type.kind !== TypeKind.Primitive;
}

/** Whether what a call gives, or its items, may be new objects that its signature does not show. */
export function mayMakeItems(call: Instruction, signature: Signature, types: Types): boolean {
  if (signature.result !== Result.Fresh && signature.result !== Result.Kept) return false;
  const receiver = types.of(call.operands[0]!);
  const isGuess = receiver === OUTSIDE_TYPE || isGuessedArray(receiver);
  return makesPairs(signature) || (call.op === Op.MethodCall && isGuess);
}

/** It makes an element of its first argument, with its second as the props. */
export function createsElement({ name, returns }: Signature): boolean {
  return name === "createElement" && returns.kind === TypeKind.Element;
}
