import type { AccessPath, ById } from "./facts.js";
import type { Dependency } from "./guards.js";
import type { Instruction } from "./instruction.js";
import { Flag } from "./op.js";
import {
  VariableKind,
  type Frame,
  type Interval,
  type Statement,
  type StatementList,
  type Variable,
} from "./structure.js";

export enum ScopeKind {
  /** Guards the expression `root`, in place. */
  Expression,
  /** Guards the statements from `first` to `last`. */
  Run,
  /** Replaces the `useMemo` or `useCallback` call `root`, with its own list as the inputs. */
  Manual,
  /** Keeps the previous object of the rest pattern `root` while the object that it is taken from is the same. */
  Rest,
}

/** Why a scope has no guard. */
export enum Pruned {
  No,
  Loop,
  Hook,
  Volatile,
  StillMutable,
  NonEscaping,
  AlwaysInvalidates,
  /** An enclosing guard has the same inputs, so the value is cached by that one. */
  Merged,
  /** It reads a variable that has no value yet where the guard would stand. */
  DeclaredLater,
  /** The function cannot have a cache: it is called directly, or compiled for the server. */
  NoCache,
  /** A guard cannot stand there, or would cost more than it saves. */
  Unprofitable,
  /** It, or a part that cannot go ahead of the guard, has to be evaluated in every render. */
  Reruns,
  /** The same, but an equal result keeps the identity of the last one. */
  Renewed,
}

/** Code that can be cached as one. */
export interface Scope extends Readonly<Interval> {
  /** Its index in the tree's `scopes`. */
  readonly id: number;
  readonly kind: ScopeKind;
  /** The expression, or for a run the last instruction that it has to cover. */
  readonly root: Instruction;
  readonly frame: Frame;
  readonly first: Statement;
  /** A run may end within this statement. */
  readonly last: Statement;
  readonly parent: Scope | null;
  /** The list in whose item's cache it is kept; null for the function's own. */
  readonly items: ItemCache | null;
  /** Of a copy of an array: that the last one is kept while it has the same items. */
  readonly isSteady: boolean;
  /** Whether it visibly iterates, so that even a primitive result is worth a guard. */
  readonly costly: boolean;
  /** Of a run: the variables that later code reads. */
  readonly outputs: readonly Variable[];
  /** Of a run that ends within its last statement: the operands of it that the run evaluates. */
  readonly temporaries: readonly Instruction[];
  /** Of a run: the hook calls among its statements, which move ahead of its guard. */
  readonly hooks: readonly Statement[];
  /** Of a run: the `return` statements whose result it can cache. */
  readonly returns: readonly Instruction[];
}

/** The instructions that a run evaluates. */
export function coverOf({ start, end, last, hooks, temporaries }: Scope): Interval[] {
  const cover = [{ start, end: temporaries.length === 0 ? end : last.start }];
  for (const hook of hooks) {
    const before = cover.at(-1)!;
    cover.push({ start: hook.end, end: before.end });
    before.end = hook.start;
  }
  for (const { first, id } of temporaries) cover.push({ start: first, end: id + 1 });
  return cover;
}

/** Whether a run holds the declaration of a variable, which then lives in the guard's block. */
export function declaresVariable(run: Scope, { kind, stores }: Variable): boolean {
  const declaration = stores.find((store) => store.has(Flag.Declaration));
  if (kind === VariableKind.Var || declaration === undefined) return false;
  return declaration.id >= run.start && !run.hooks.includes(declaration.statement);
}

/** When a copy of a list's source, with the same items, drops their caches. The runtime's `each` takes these numbers. */
export enum HeedsCopy {
  Never,
  Always,
  /** Only objects can hide a change. */
  OfObjects,
}

/** One place where a list is gone through. */
export interface ListPass {
  /** The call that runs the callback or the helper, or the end of the loop. */
  readonly at: Instruction;
  /** What is gone through, if that is a value. */
  readonly collection: Instruction | null;
  /** The array that the list is, or is derived from in plain sight. */
  readonly source: AccessPath | null;
  readonly heedsCopy: HeedsCopy;
  /** The cache that keeps the items' caches: null for the function's own, and undefined if there is none. */
  readonly home: ItemCache | null | undefined;
}

/** Code that render repeats, with one cache for each time: a list's callback, a render helper or a loop's body. */
export interface ItemCache {
  readonly frame: Frame;
  readonly body: StatementList;
  /** The statement ahead of which the cache is looked up. */
  readonly first: Statement;
  /** The one that it is written in. */
  readonly parent: ItemCache | null;
  readonly passes: readonly ListPass[];
  /** What tells items apart; null for their position. A poor key costs only misses. */
  readonly key: Dependency | null;
  /** The item, if it is taken whole, so that a change within it can show anywhere. */
  readonly item: Variable | null;
  /** The data that it gives for an item. Whoever gets that may take it for new, and change it. */
  readonly records: readonly Instruction[];
}

/** `rows.map(renderRow)` with a function from outside, whose result is cached for each item. */
export interface MappedList extends ListPass {
  readonly callback: Instruction;
}

export interface ScopeTree {
  /** In the order in which they end, so each after those nested in it. */
  readonly scopes: readonly Scope[];
  readonly itemCaches: readonly ItemCache[];
  readonly mappedLists: readonly MappedList[];
  /** The cache that a guard at an instruction would use: as a `ListPass`'s `home`. */
  cacheAt(instruction: Instruction): ItemCache | null | undefined;
  /** The innermost scope that evaluates each instruction. */
  readonly ownerOf: ById<Scope | null>;
}

/** Which scopes have lost their guard, and why. They stay in the tree, to be explained. */
export interface Pruning {
  isLive(scope: Scope): boolean;
  /** The scope itself if it is live, or else the innermost one around it that is. */
  nearestLive(scope: Scope | null): Scope | null;
  reasonOf(scope: Scope): Pruned;
  /** The instruction that the reason blames. */
  culpritOf(scope: Scope): Instruction | null;
}
