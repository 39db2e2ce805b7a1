import type { AccessPath } from "./facts.js";
import type { Instruction } from "./instruction.js";
import type { ItemCache, MappedList, Pruning, Scope } from "./scopes.js";
import type { Variable } from "./structure.js";

/** How much of a value the guarded code counts on, from least to most. */
export enum DependencyKind {
  /** A handler takes it from the latch, so it is not compared. */
  Latched,
  /** The same, but a change would have rendered a child again, so the other inputs are then looked into. */
  Recheck,
  /** A closure keeps it, and reads it only after the render. */
  Identity,
  /** A closure keeps it, and may read single properties of it in some render. */
  Holder,
  /** The code takes it whole. */
  Value,
  /** The code renders its items, which other code may have changed in place. */
  List,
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
  /** How many steps the source certainly reads too. The guard runs no getter at the others. */
  readonly reached: number;
}

/** A scope that is cached, with all that decides whether it runs again. */
export interface Guard {
  readonly scope: Scope;
  readonly dependencies: readonly Dependency[];
  /** Operands that are evaluated before the guard, which compares their values. */
  readonly lifted: readonly Instruction[];
  /** Of a run: the `return` statements whose result it caches. Only the outermost run does. */
  readonly returns: readonly Instruction[];
  /** Of an item: whether it skips a call that Rote cannot see into, which a new array has to run again. */
  readonly followsArray: boolean;
  /** Whether it has no input, and its element is kept in a variable of the module. */
  readonly isShared: boolean;
}

export function isLatched({ kind }: Pick<Dependency, "kind">): boolean {
  return kind < DependencyKind.Identity;
}

export interface Guards {
  /** In the order of their scopes. */
  readonly list: readonly Guard[];
  readonly renewals: readonly Renewal[];
  /** Why each other scope has none. */
  readonly pruning: Pruning;
  readonly mappedLists: readonly MappedList[];
  /** The lists whose items have a guard. */
  readonly itemCaches: readonly ItemCache[];
}

export enum SlotRole {
  /** Empty after a miss. It holds the guard's result, or says that the result is ready. */
  State,
  /** What a guard last compared. */
  Input,
  /** A result that cannot be told from an empty slot, or one of several. */
  Result,
  /** The caches of a list's items. */
  Items,
  /** In an item's cache: the array that it is from. */
  Array,
  /** In an item's cache: a mark that is new each time that the list is gone through. */
  Pass,

  /** The variables of the render that is on the screen, for its handlers. */
  Latch,
  /** The function, or the version of the source, for which the cache was filled. */
  Version,
}

export interface SlotLabel {
  readonly role: SlotRole;
  /** The cached value, or the last instruction of a run; null for the cache as a whole. */
  readonly subject: Instruction | null;
  /** Of an input, what is compared; of a result, what is kept. */
  readonly content: AccessPath | Instruction | Variable | null;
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

/** A call that runs in each render, and whose result is swapped for the last one while that is equal. */
export interface Renewal {
  readonly call: Instruction;
  /** With other inputs, an equal result may stand for something else. */
  readonly inputs: readonly AccessPath[];
}
