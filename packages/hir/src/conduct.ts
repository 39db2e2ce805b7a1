// What a function does beyond giving a result for its operands. With `Type` and `Signature`, this is
// the record that describes built-ins, libraries and the project's own code alike.
import type { Span } from "@rote/pipeline";
import type { Volatile } from "./facts.js";
import { NOTHING } from "./tables.js";

/** Properties that lead into a value. */
export type Path = readonly string[];

/** In a path: one property or item, whichever it is. */
export const ANY_KEY = "*";
/** At the end of a path: any number of further steps. */
export const ANY_DEPTH = "**";

/** In the path of a `HandledPart`: what a function returns. */
export const RESULT_KEY = "()";

/** A place in a source file. Lines and columns count from 1. */
export interface Place {
  readonly file: string | null;
  readonly line: number;
  readonly column: number;
}

/** Why something has to run again, and where that shows. */
export interface Cause {
  readonly reason: Volatile;
  /** The name that is read or called, or a library's reason. */
  readonly detail: string;
  readonly place: Place | null;
}

/** A part of what a call is given. Operand 0 is the receiver, and an element's props are operand 1. */
export interface Part {
  readonly operand: number;
  readonly path: Path;
  /** Whether it stands for the later operands too. */
  readonly isRest?: boolean;
}

export interface WrittenPart extends Part {
  /** Whether only a call of unseen code suggests the write. */
  readonly guessed: boolean;
  /** Set where less than a call of its own method suggests it, as with `log(rows)`. */
  readonly isWeak?: true;
}

/** Bits for the one thing that is ever done with a value. One that is never used has all. */
export enum Handling {
  Unknown = 0,
  /** It is called while React dispatches an event to an element of the same render. */
  Handled = 1,
  /** It is returned, or put in an element that is. */
  Rendered = 2,
  /** It is an array whose identity nothing can tell: only its items and its length are read. */
  Listed = 4,
}

/** `ANY_KEY` as its path stands for each prop that is named like an event's and has no entry. */
export interface HandledPart extends Part {
  readonly handling: Handling;
}

/** A variable of a module, or of a function around the compiled one, by its file and its name. */
export type VariableId = string;

/** The union of `own` and `others`, which summaries share so that each stays small. It may have cycles. */
export interface VariableSet {
  readonly own: readonly VariableId[];
  readonly others: readonly VariableSet[];
}

/** Something that a function surely does, and where, in it or in a callee. */
export interface Deed {
  /** The name that is called or assigned. */
  readonly name: string;
  readonly file: string | null;
  readonly span: Span;
}

/** What would break a rule if a render called the function. Only reports use it. */
export interface Breaches {
  readonly hook: Deed | null;
  /** A call such as `Date.now()` that decides its result. */
  readonly impure: Deed | null;
  /** The data that it changes in place before it returns. */
  readonly writes: readonly (Part & Deed)[];
}

/** An export of a package, or a global, that a call runs. */
export interface PackageFunction {
  /** Null for a global. */
  readonly source: string | null;
  readonly name: string;
  readonly isDescribed: boolean;
}

export interface Conduct {
  /** Why a call may not be skipped, though its operands are the same. */
  readonly reads: Cause | null;
  /** The same, where nothing renders again when that changes. A parent may not skip such a child. */
  readonly shows: Cause | null;
  /** Whether it is a hook that renders its caller again for a change that no result tells of. */
  readonly forces: boolean;
  /** Whether it calls a package's function that has no description. */
  readonly trusts: boolean;
  /** Whether it is a hook with state, a ref or an effect, so that its callers keep the order of hooks. */
  readonly keepsState: boolean;
  /** Whether it has an effect with no list, which may count on each render that a parent brings. */
  readonly followsRenders: boolean;
  /** Whether it is a component under `memo`, which only a new prop renders again. */
  readonly comparesProps: boolean;
  /** How many of its arguments it can get at. */
  readonly arity: number;
  /** What becomes of the parts that it is given, provided that its result is rendered. */
  readonly handlings: readonly HandledPart[];
  /** The functions that it calls and the refs that it reads, before it returns. */
  readonly runs: readonly Part[];
  /** What it changes in place, at once or later. */
  readonly writes: readonly WrittenPart[];
  /** What it looks at again only when that is a new object, so that a cache would hide a change. */
  readonly lists: readonly Part[];
  /** The props and options that only reach its effects, its handlers or its requests, and not what it returns. */
  readonly unshown: readonly Part[];
  /** The parts of its result that change in place. */
  readonly changing: readonly Path[];
  /** The parts of its result that other components have too: a context's value, or a module's. */
  readonly shared: readonly Path[];
  /** Which variables those of a module's are. */
  readonly handsBack: readonly { readonly path: Path; readonly variables: VariableSet }[];
  /** The parts of its result that each call makes anew, as the source is written. */
  readonly remade: readonly Path[];
  /** The variables whose contents it reads before it returns. */
  readonly outerReads: VariableSet;
  /** Those of them that decide what it returns. */
  readonly outerShown: VariableSet;
  /** The variables whose contents it changes, at once or later. */
  readonly outerWrites: VariableSet;
  /** Set for the project's own functions. */
  readonly breaches?: Breaches | undefined;
  /** What it calls of packages, itself or through others. Only reports use it, and only `verify` sets it. */
  readonly packageCalls?: readonly PackageFunction[] | undefined;
}

export const NO_VARIABLES: VariableSet = { own: [], others: [] };

/** Fills in a conduct. All that are made here have one shape, which V8 reads faster than a spread's. */
export function defineConduct(details: Partial<Conduct> = {}): Conduct {
  return {
    reads: details.reads ?? null,
    shows: details.shows ?? null,
    forces: details.forces ?? false,
    trusts: details.trusts ?? false,
    comparesProps: details.comparesProps ?? false,
    followsRenders: details.followsRenders ?? false,
    keepsState: details.keepsState ?? false,
    arity: details.arity ?? Infinity,
    handlings: details.handlings ?? NOTHING,
    runs: details.runs ?? NOTHING,
    writes: details.writes ?? NOTHING,
    lists: details.lists ?? NOTHING,
    unshown: details.unshown ?? NOTHING,
    changing: details.changing ?? NOTHING,
    shared: details.shared ?? NOTHING,
    handsBack: details.handsBack ?? NOTHING,
    remade: details.remade ?? NOTHING,
    outerReads: details.outerReads ?? NO_VARIABLES,
    outerShown: details.outerShown ?? NO_VARIABLES,
    outerWrites: details.outerWrites ?? NO_VARIABLES,
    breaches: details.breaches,
    packageCalls: details.packageCalls,
  };
}

/** Of a function whose result depends on its operands alone. */
export const STEADY: Conduct = defineConduct();

/** Whether `prefix` can lead to `path`, or to something that holds it. */
export function leadsTo(prefix: Path, path: Path): boolean {
  for (let index = 0; index < prefix.length; index++) {
    const [left, right] = [prefix[index], path[index]];
    if (left === ANY_DEPTH || right === ANY_DEPTH) return true;
    if (right === undefined || (left !== right && left !== ANY_KEY && right !== ANY_KEY))
      return false;
  }
  return true;
}

/** Whether either path can lead to the other. */
export function overlap(left: Path, right: Path): boolean {
  return leadsTo(left, right) || leadsTo(right, left);
}

export function unionOf(own: readonly VariableId[], others: readonly VariableSet[]): VariableSet {
  const distinct = [...new Set(others)].filter((set) => set !== NO_VARIABLES);
  if (own.length === 0 && distinct.length < 2) return distinct[0] ?? NO_VARIABLES;
  return { own, others: distinct };
}

function both<Item>(left: readonly Item[], right: readonly Item[]): Item[] {
  return [...new Set([...left, ...right])];
}

/** Of a function that may do what either does. */
export function mergeConduct(left: Conduct, right: Conduct): Conduct {
  return defineConduct({
    reads: left.reads ?? right.reads,
    shows: left.shows ?? right.shows,
    forces: left.forces || right.forces,
    trusts: left.trusts || right.trusts,
    comparesProps: left.comparesProps || right.comparesProps,
    followsRenders: left.followsRenders || right.followsRenders,
    runs: both(left.runs, right.runs),
    writes: both(left.writes, right.writes),
    lists: both(left.lists, right.lists),
    changing: both(left.changing, right.changing),
    shared: both(left.shared, right.shared),
    handsBack: both(left.handsBack, right.handsBack),
    outerReads: unionOf([], [left.outerReads, right.outerReads]),
    outerShown: unionOf([], [left.outerShown, right.outerShown]),
    outerWrites: unionOf([], [left.outerWrites, right.outerWrites]),
    packageCalls: both(left.packageCalls ?? [], right.packageCalls ?? []),
  });
}

/** The variables that the part of a call's result at `path` may be, hold or lie in. */
export function variablesAt({ handsBack }: Conduct, path: Path): VariableSet {
  return unionOf(
    [],
    handsBack.filter((part) => overlap(part.path, path)).map(({ variables }) => variables),
  );
}

/** What a function does with one part of an operand, provided that its result is rendered. */
export function handlingOf(
  { handlings }: Conduct,
  operand: number,
  path: Path,
): Handling | undefined {
  const text = path.join();
  return handlings.find((part) => part.operand === operand && part.path.join() === text)?.handling;
}
