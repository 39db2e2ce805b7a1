// What passes have to know of single built-in functions, beyond what they do with their operands.
import {
  HookKind,
  isCalled,
  Op,
  Result,
  TypeKind,
  useOfOperand,
  type Instruction,
  type Signature,
  type Type,
  type Types,
} from "@rote/hir";
import { wrapperNamed } from "../names/components.js";
import {
  ARRAY_OR_OUTSIDE_TYPE,
  ARRAY_TYPE,
  GUESSED_COPY_TYPE,
  OUTSIDE_TYPE,
} from "./collections.js";
import { BOUNDARY_TYPE, CONTEXT_TYPE, REACT_EXPORTS } from "./react.js";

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

/** Whether a tag is one of React's own that only shows its children: a provider or a fragment. */
export function showsChildren(tag: Instruction, types: Types): boolean {
  const isProvider = tag.op === Op.Property && tag.name === "Provider";
  return (
    types.of(tag) === BOUNDARY_TYPE ||
    types.of(isProvider ? tag.operands[0]! : tag) === CONTEXT_TYPE
  );
}

/** Whether a function calls its operand before it returns, and does not keep it. */
export function callsAtOnce(signature: Signature, index: number): boolean {
  const { name } = signature;
  return (
    isCalled(useOfOperand(signature, index)) ||
    (index === 1 && /^(\w+\.)?(startTransition|flushSync)$/.test(name))
  );
}

/** `memo(Row)` and `forwardRef(Row)`, which give the component the props that they get. */
export function passesPropsOn(call: Instruction, types: Types): boolean {
  const name = types.signatureOf(call)?.name ?? "";
  return (
    call.operands.length === 2 &&
    wrapperNamed(name) === "react" &&
    types.signatureOf(call) === REACT_EXPORTS.get(name)!.signature
  );
}

/** Whether a call is one of a hook that React finds by its order, and that only a client component has. */
export function keepsState(call: Instruction, types: Types): boolean {
  const hook = types.hookOf(call);
  if (hook === HookKind.Custom) return types.signatureOf(call)!.conduct.keepsState;
  return (
    hook === HookKind.State ||
    hook === HookKind.Reducer ||
    hook === HookKind.Ref ||
    hook === HookKind.Effect
  );
}

/** A call of `memo`, or an element of what that has made. */
export function comparesProps(value: Instruction, types: Types): boolean {
  if (value.op !== Op.Jsx) return types.signatureOf(value) === REACT_EXPORTS.get("memo")!.signature;
  return (
    value.name === "" &&
    value.operands.length > 0 &&
    types.of(value.operands[0]!).signature?.conduct.comparesProps === true
  );
}
