import type { Primitive } from "@rote/edits";
import type { Guards, SlotLabel } from "./guards.js";
import type { Flows, Latches } from "./handlers.js";
import type { Instruction } from "./instruction.js";
import type { Invocations, Origins, Reruns, Summary } from "./origins.js";
import type { ItemCache, Pruning, ScopeTree } from "./scopes.js";
import type { Block, Frame, HirFunction, Interval, Variable } from "./structure.js";
import type { HookKind, Signature, Type } from "./types.js";

/** A table with one entry per instruction, indexed by `Instruction.id`. */
export type ById<T> = readonly T[];

export interface Dominators {
  /** The immediate dominator; null for a frame's entry and for unreachable code. */
  parentOf(block: Block): Block | null;
  isReachable(block: Block): boolean;
  /** Whether every path to `later` passes `earlier`. A closure is reached through its creation. */
  dominates(earlier: Block, later: Block): boolean;
  /** Whether every path on which its own frame returns passes `block`. */
  isUnconditional(block: Block): boolean;
}

export interface Uses {
  /** The instructions that have the value as an operand, in the order of their ids. */
  of(value: Instruction): readonly Instruction[];
  /** The store that puts the value itself in a variable. */
  storeOf(value: Instruction): Instruction | undefined;
}

export interface PathStep {
  readonly name: string;
  readonly optional: boolean;
}

/** A read such as `user?.address.city`. */
export interface AccessPath {
  readonly variable: Variable;
  /** The version of the variable; null for `this` and `arguments`. */
  readonly definition: Instruction | null;
  readonly steps: readonly PathStep[];
  /** The instruction that reads the last step, or the variable if there is none. */
  readonly read: Instruction;
}

export interface Paths {
  /** The longest path that starts with this `Load`. */
  from(load: Instruction): AccessPath;
  /** What a closure, and those in it, read from outside, by its creator's definitions. */
  capturedBy(frame: Frame): readonly AccessPath[];
  /**
   * The longest prefix of `path` that can stand for it, and cannot throw, in `block`. Reads count as
   * proof if they dominate the block and come before the id `provenUntil`. What the variable holds is
   * proven only from `settledAt` on, since a mutation may take it away.
   */
  safePrefix(path: AccessPath, block: Block, provenUntil: number, settledAt?: number): AccessPath;
  /** Whether the whole path has been read on every way to `block`, before the id `until`. */
  isRead(path: AccessPath, block: Block, until: number): boolean;
}

export interface Types {
  of(value: Instruction): Type;
  /** Of a call or `new` whose callee is known. Every hook call has one. */
  signatureOf(call: Instruction): Signature | null;
  hookOf(instruction: Instruction): HookKind;
  /** From uses and annotations. It may be wrong, so it can only drop a cache. */
  seemsPrimitive(value: Instruction): boolean;
  /** False if the value's type or its uses rule `null` and `undefined` out. Also only a hint. */
  mayBeNullish(value: Instruction): boolean;
}

/** Bits that say when a nested function can run. */
export enum Timing {
  None = 0,
  /** Rendering calls it: directly, through an array method, `useMemo` or a state initializer. */
  Render = 1,
  /** It outlives the render: an element, a hook or the caller receives it. */
  Later = 2,
  /** Rendering passes it to a function that Rote does not know. */
  Unknown = 4,
  /** The result of that function outlives the render, and may hold the closure. */
  Wrapped = 8,
}

export const MAY_OUTLIVE_RENDER: Timing = Timing.Later | Timing.Wrapped;

export interface Closures {
  /** The compiled function itself has `Timing.Render`. */
  timingOf(frame: Frame): Timing;
  /** The closure that a value certainly is, looking through `useCallback` and `useEffectEvent`. */
  resolve(value: Instruction | undefined): Frame | null;
  /** The closures that an instruction runs before it finishes. */
  calledBy(instruction: Instruction): readonly Frame[];
  /** The call that runs a closure where it is written, as `map` does, and alone ever sees it. */
  inlinedAt(frame: Frame): Instruction | null;
  /** Of a *render helper*, a closure that makes elements or a list: the calls and elements, all in render, that alone run it. */
  callsOf(frame: Frame): readonly Instruction[];
  /** Whether only render runs it: it is the compiled function, runs in place there, or is a render helper. */
  isPartOfRender(frame: Frame): boolean;
}

export enum EffectKind {
  /** `target` may be `source`. */
  Alias,
  /** `target` may be anything that `source` holds, at any depth. */
  Extract,
  /** `target` holds `source`, so mutating through it can reach `source`. */
  Capture,
  /** `target` changes, but nothing that it holds does. */
  Mutate,
  /** `target` and all that it holds may change. */
  MutateTransitive,
  /** React has received `target`. */
  Freeze,
}

export interface Effect {
  readonly kind: EffectKind;
  readonly at: Instruction;
  readonly target: Instruction;
  /** Equal to `target` for the kinds that have no source. */
  readonly source: Instruction;
}

/** Who may change a value. */
export enum Ownership {
  Primitive,
  /** Props, state, hook results, module values and elements: nobody, during render. */
  Frozen,
  /** Made by this function, and holding only frozen values. */
  Shallow,
  Mutable,
}

/** A certain write: an assignment, `delete`, or a method such as `push`. */
export interface Write {
  readonly at: Instruction;
  readonly target: Instruction;
  /** Where `target` came from: a `Param`, a hook call, a `Global`, a `Cell` or an allocation. */
  readonly root: Instruction;
  /** The element or hook call that had already received a local `root`. */
  readonly frozenBy: Instruction | null;
  /** Whether the write goes through a ref's `current`, or a shared value's `value`. */
  readonly throughRef: boolean;
  /** Whether only the method's name suggests a write, the receiver's type being unknown. */
  readonly guessed: boolean;
  /** It lands in a copy of `root` that also holds new objects, and may change only one of those. */
  readonly mayMissRoot: boolean;
}

export interface Effects {
  /** In evaluation order. */
  readonly list: readonly Effect[];
  readonly ownership: ById<Ownership>;
  /** Whether each evaluation may yield a new object. */
  readonly allocates: ById<boolean>;
}

export interface MutableRanges {
  /** One range for each set of values that are mutated together. */
  readonly groups: readonly Interval[];
  /** The group that an instruction allocates for, or mutates. */
  readonly groupOf: ById<Interval | null>;
  /** The id from which neither the value nor anything that it holds changes any more. */
  readonly settledAt: ById<number>;
}

/** A call of `useMemo`, `useCallback`, an effect hook or `useImperativeHandle`. */
export interface DependencyList {
  readonly call: Instruction;
  /** Null unless the callback is a function written in the compiled function. */
  readonly callback: Frame | null;
  /** The array literal; null if the list is absent or is another expression. */
  readonly list: Instruction | null;
  /** Reads of changing values that no entry covers. */
  readonly missing: readonly AccessPath[];
  /** Entries that the callback does not need. */
  readonly extra: readonly Instruction[];
  /** Whether a comment turns the dependency lint off for this call. */
  readonly suppressed: boolean;
}

/** Why a value is evaluated on every render. */
export enum Volatile {
  No,
  Ref,
  ModuleVariable,
  Impure,
  /** It is read from `window`, `document`, storage or the like. */
  Browser,
  /** It comes from outside, in a function that forces its own renders. */
  Forced,
  Mutated,
  Library,
  /** It is listed in a dependency list that misses something. */
  ListedDependency,
  /** It is a component that render declares, whose state starts again in each render. */
  NewComponent,
  /** It is, or performs, a write or a state update. */
  Write,
  /** A variable that is assigned after the render. */
  Reassigned,
  /** A closure calls a hook. */
  Hook,
  /** `this` or `arguments`. */
  Implicit,
  /** A pass has rewritten it. */
  Rewritten,
  /** It calls code that Rote cannot see into. */
  Unseen,
  /** It is read from an exported object, which any module may change. */
  Exported,
  /** It is an element of a component that asks not to be memoized. */
  OptedOut,
  /** It is an item whose component has an effect with no list. */
  Effect,
}

/** Bits that say what evaluating an expression involves, not counting the bodies of closures. */
export enum Trait {
  None = 0,
  /** Runs other code, so its order among its like has to stay. */
  Calls = 1,
  Stores = 2,
  /** Reads a value that later code still mutates. */
  Unsettled = 4,
  /** Must run in every render, for React to count it. */
  Hook = 8,
  Volatile = 16,
  /** Reads into a value, which may throw. */
  Reads = 32,
  /** Must be evaluated in every render, and gives a value that a guard can compare. */
  Reruns = 64,
}

/** Everything that passes can know about a function. Add a fact by declaration merging. */
export interface Facts {
  hir: HirFunction;
  /** The phis. Loads and captures have their definitions as operands. */
  ssa: readonly Instruction[];
  uses: Uses;
  dominators: Dominators;
  paths: Paths;
  /** Values that are the same primitive on every path, by id. */
  constants: ReadonlyMap<number, Primitive>;
  types: Types;
  closures: Closures;
  origins: Origins;
  invocations: Invocations;
  effects: Effects;
  /** Writes to anything but a value that the writing render, or closure, is still building. */
  writes: readonly Write[];
  ranges: MutableRanges;
  dependencyLists: readonly DependencyList[];
  volatility: ById<Volatile>;
  reruns: Reruns;
  /** Whether a value can differ between two renders. */
  reactivity: ById<boolean>;
  /** The `useMemo` and `useCallback` calls that a guard can replace. */
  manualMemos: readonly DependencyList[];
  /** Instructions whose code has been folded, deleted or moved out of the function. */
  removed: ById<boolean>;
  /** For the function that a frame is, as far as its own result. */
  flows: (frame: Frame) => Flows;
  latches: Latches;
  traits: ById<Trait>;
  /** All that might be cached. */
  scopes: ScopeTree;
  /** Which of those cannot have a guard, or need none, whatever their inputs are. */
  pruning: Pruning;
  /** The scopes that do get a guard, with their inputs. */
  guards: Guards;
  /** How many slots the function's own cache has, and its module for its constant elements. */
  slots: number;
  /** What each slot holds, in the cache of the function, under null, and in that of each list's items. */
  slotLabels: ReadonlyMap<ItemCache | null, readonly SlotLabel[]>;
  summary: Summary;
}

export type FactName = keyof Facts;
