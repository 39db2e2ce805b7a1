import type { AccessPath } from "./facts.js";
import type { Instruction } from "./instruction.js";
import { Flag } from "./op.js";
import {
  VariableKind,
  type Frame,
  type Interval,
  type Statement,
  type Variable,
} from "./structure.js";
import { NOTHING } from "./tables.js";

export enum ScopeKind {
  /** Guards the expression `root`, in place. */
  Expression,
  /** Guards the statements from `first` to `last`. */
  Run,
  /** Replaces the `useMemo` or `useCallback` call `root`, with its own list as the inputs. */
  Manual,
  /** Keeps the previous object of the rest pattern `root` while its properties are the same. */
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
}

export enum DependencyKind {
  Value,
  /** A list from outside that is rendered. Its length counts too, in case code elsewhere pushes to it. */
  List,
  /** It is called as a method, so its object matters only if the function uses `this`. */
  Method,
}

/** A path that a guard compares. */
export interface Dependency {
  readonly path: AccessPath;
  readonly kind: DependencyKind;
  /**
   * How many steps are safe to read as written. The guard reads the others with `?.`, and also
   * compares whether each object on the way is nullish.
   */
  readonly proven: number;
}

/** Code that is cached as one. */
export class Scope implements Interval {
  parent: Scope | null = null;
  pruned = Pruned.No;
  /** The instruction that `pruned` blames. */
  culprit: Instruction | null = null;
  /** Whether it visibly iterates, so that even a primitive result is worth a guard. */
  costly = false;
  /** The instructions that the guard spans; a run may end within its last statement. */
  start: number;
  end: number;
  dependencies: readonly Dependency[] = NOTHING;
  /** Operands that are evaluated before the guard, which compares their values. */
  lifted: readonly Instruction[] = NOTHING;
  /** Of a run: the variables that later code reads. */
  outputs: readonly Variable[] = NOTHING;
  /** Of a run that ends within its last statement: the operands of it that the run evaluates. */
  temporaries: readonly Instruction[] = NOTHING;
  /** Of a run: the hook calls among its statements, which move ahead of its guard. */
  hooks: readonly Statement[] = NOTHING;
  /** Of a run: the `return` statements whose result it caches. */
  returns: readonly Instruction[] = NOTHING;

  constructor(
    readonly kind: ScopeKind,
    /** The expression, or for a run the last instruction that it has to cover. */
    readonly root: Instruction,
    readonly first: Statement,
    readonly last: Statement,
  ) {
    this.start = kind === ScopeKind.Run ? first.start : root.first;
    this.end = root.id + 1;
  }

  get frame(): Frame {
    return this.root.frame;
  }
}

/** Whether a scope still has its guard. */
export function isLive(scope: Scope): boolean {
  return scope.pruned === Pruned.No;
}

/** The scope itself if it has a guard, or else the innermost one around it that does. */
export function nearestLive(scope: Scope | null): Scope | null {
  let at = scope;
  while (at !== null && !isLive(at)) at = at.parent;
  return at;
}

/** Whether a run holds the declaration of a variable, which then lives in the guard's block. */
export function declaresVariable(run: Scope, { kind, stores }: Variable): boolean {
  const declaration = stores.find((store) => store.has(Flag.Declaration));
  if (kind === VariableKind.Var || declaration === undefined) return false;
  return declaration.id >= run.start && !run.hooks.includes(declaration.statement);
}

/** A list callback whose scopes use one cache per item. */
export interface ItemCache {
  readonly frame: Frame;
  /** The `map` or `flatMap` call. */
  readonly call: Instruction;
  /** What tells items apart; null for the item itself. A poor key costs only misses. */
  readonly key: AccessPath | null;
}

export interface ScopeTree {
  /** In the order in which they end, so each after those nested in it. Pruned scopes stay, to be explained. */
  scopes: Scope[];
  itemCaches: ItemCache[];
  /** The innermost scope, pruned or not, that evaluates each instruction. */
  ownerOf: (Scope | null)[];
}

/** One cached or uncached value, in the user's terms. */
export interface ValueReport {
  /** Offsets into the source. */
  readonly start: number;
  readonly end: number;
  /** A variable's name, or a short description such as "<Row>". */
  readonly label: string;
  readonly cached: boolean;
  /** Whether each item of a list has its own copy of this cache. */
  readonly perItem: boolean;
  /** Whether this is a `useMemo` or `useCallback` that Rote would cache as well without the call. */
  readonly redundantMemo: boolean;
  /** What recomputes it, as source text. */
  readonly dependencies: readonly string[];
  /** Why it is not cached. */
  readonly reason: string | null;
}
