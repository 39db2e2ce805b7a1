import { STEADY, type Conduct } from "./conduct.js";

export enum TypeKind {
  Unknown,
  Primitive,
  Array,
  Map,
  Set,
  Object,
  Function,
  Element,
  /** What `useRef` returns, or a value named like a ref whose `current` is used. */
  Ref,
  /** The setter of `useState`. */
  SetState,
  /** Another function whose identity React keeps: `dispatch`, `startTransition`. */
  StableFunction,
  /** What `useEffectEvent` returns. */
  EffectEvent,
  /** A Reanimated shared value. */
  SharedValue,
}

export enum HookKind {
  None,
  Custom,
  State,
  Reducer,
  Ref,
  Context,
  Memo,
  Callback,
  /** `useEffect`, `useLayoutEffect` and `useInsertionEffect`. */
  Effect,
  EffectEvent,
  ImperativeHandle,
  /** `use`, which may be called conditionally. */
  Use,
  /** Any other hook of React's own. */
  Builtin,
}

/** What a function does with its receiver or with one argument. */
export enum Use {
  Read,
  /** Keeps it in the result, or in the receiver if that is mutated. */
  Keep,
  /** Iterates it, and keeps its items as `Keep` would. */
  KeepItems,
  /** Keeps its properties or items as `Keep` would, without running an iterator. */
  KeepContents,
  /** As `KeepContents`, and a write to the result may change it too, as with a `Buffer`'s `slice`. */
  Share,
  /** Changes nothing in it. The result may be it, be any part of it, or hold those. */
  Reach,
  /** As `Reach`, and iterates it. */
  ReachItems,
  /** Certainly changes it, but nothing that it holds. */
  Mutate,
  /** Calls it before returning, with the receiver's items. */
  Call,
  /** As `Call`, and keeps what it returns. */
  CallAndKeep,
  /** Hands it to React, after which it must not change. */
  Freeze,
  /** May keep it, call it and mutate all that it holds. */
  Unknown,
}

/** Where a function's result comes from. */
export enum Result {
  Primitive,
  /** A new object that holds only what the function keeps. */
  Fresh,
  /** One of the things that the function keeps. */
  Kept,
  /** The value that it mutates. */
  Mutated,
  /** A value that nobody may mutate. */
  Frozen,
  /** Perhaps new, perhaps anything that the function could reach. */
  Unknown,
}

/** A way to call a function that changes what it does. */
export enum CallForm {
  /** `Date(…)`, as opposed to `new Date(…)`. */
  WithoutNew,
  /** `new Date()`. */
  NoArgument,
  /** `format()` and `format(undefined)`. */
  FirstIsUndefined,
  /** `JSON.stringify(value, replacer)`, unless the replacer is known to be a primitive or an array. */
  SecondMayBeFunction,
}

export interface Overload {
  readonly form: CallForm;
  readonly signature: Signature;
}

export interface Signature {
  /** The function's usual name, such as "useEffect" or "Date.now". */
  readonly name: string;
  readonly hook: HookKind;
  readonly receiver: Use;
  readonly params: readonly Use[];
  readonly rest: Use;
  readonly result: Result;
  readonly returns: Type;
  /** The result differs between calls with the same arguments. */
  readonly impure: boolean;
  /** Its cost grows with a collection, so even a primitive result is worth caching. */
  readonly iterates: boolean;
  /** Its callback also gets the receiver itself, after the item and the index. */
  readonly lendsReceiver: boolean;
  /** Whether it is an app's or a package's, and so may throw or be costly whatever it is given. */
  readonly isUserCode: boolean;
  readonly conduct: Conduct;
  /** The first of these whose form a call has holds in its place. */
  readonly overloads: readonly Overload[];
}

export interface Type {
  readonly kind: TypeKind;
  /** Known properties; an array pattern reads "0", "1" and so on, and "*" matches any other. */
  readonly properties: ReadonlyMap<string, Type> | null;
  readonly signature: Signature | null;
  /** Set, to the reason, where a library changes what this value holds or returns in place. */
  readonly incompatible: string | null;
  /**
   * Whether its properties are never assigned, and its functions ignore `this`. A closure that calls
   * `record.save()` then depends on `record.save` alone.
   */
  readonly isRecord: boolean;
}

export function defineType(kind: TypeKind, details: Partial<Type> = {}): Type {
  const { properties = null, signature = null, incompatible = null, isRecord = false } = details;
  return { kind, properties, signature, incompatible, isRecord };
}

export const UNKNOWN_TYPE = defineType(TypeKind.Unknown);
export const PRIMITIVE_TYPE = defineType(TypeKind.Primitive);
export const FUNCTION_TYPE = defineType(TypeKind.Function);

/** Fills in a signature; by default the function only reads, and returns a primitive. */
export function defineSignature(name: string, details: Partial<Signature> = {}): Signature {
  const result = details.result ?? Result.Primitive;
  return {
    name,
    hook: details.hook ?? HookKind.None,
    receiver: details.receiver ?? Use.Read,
    params: details.params ?? [],
    rest: details.rest ?? Use.Read,
    result,
    returns: details.returns ?? (result === Result.Primitive ? PRIMITIVE_TYPE : UNKNOWN_TYPE),
    impure: details.impure ?? false,
    iterates: details.iterates ?? false,
    lendsReceiver: details.lendsReceiver ?? false,
    isUserCode: details.isUserCode ?? false,
    conduct: details.conduct ?? STEADY,
    overloads: details.overloads ?? [],
  };
}

/** What a call does with its operand at `index`: the receiver or callee, then the arguments. */
export function useOfOperand(signature: Signature, index: number): Use {
  return index === 0 ? signature.receiver : (signature.params[index - 1] ?? signature.rest);
}

/** Whether the function runs the operand before it returns. */
export function isCalled(use: Use | undefined): boolean {
  return use === Use.Call || use === Use.CallAndKeep;
}

/** `useMemo` and `useCallback`. */
export function isMemoHook(hook: HookKind): boolean {
  return hook === HookKind.Memo || hook === HookKind.Callback;
}

/** The functions whose identity React keeps: a state setter, `dispatch`, `startTransition`. */
export function isStableFunction({ kind }: Type): boolean {
  return kind === TypeKind.SetState || kind === TypeKind.StableFunction;
}
