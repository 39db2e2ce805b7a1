// Which functions are only event handlers, and which of them keep their identity.
import type { Path } from "./conduct.js";
import type { AccessPath } from "./facts.js";
import type { Instruction } from "./instruction.js";
import type { Frame, Variable } from "./structure.js";

/** Follows values forward, to all that is done with them in one function. */
export interface Flows {
  /**
   * The elements and calls that get a function, or the one at `path` in a value. Null unless it is
   * only ever called while React dispatches an event to what this render has returned.
   */
  receiversOf(value: Instruction, path?: Path): readonly Instruction[] | null;
  /** The same, for an array of which only the items and the length are ever read. */
  listersOf(value: Instruction, path?: Path): readonly Instruction[] | null;
  /** Whether an element goes nowhere but into the function's result. */
  isRendered(value: Instruction, path?: Path): boolean;
}

/** A lasting function that calls one from the latch. */
export interface Relay {
  readonly entry: AccessPath;
  /** Whether each item of a list has its own, which is new when the item's cache is. */
  readonly isPerItem: boolean;
}

/** A component's *latch* gives its handlers the variables of the render that is on the screen. */
export interface Latches {
  /** Variables, and the paths of relays. */
  readonly entries: readonly AccessPath[];
  /** The closures that take these variables from the latch, and so do not depend on them. */
  readonly handlers: ReadonlyMap<Frame, readonly Variable[]>;
  /** By the read that each stands for. */
  readonly relays: ReadonlyMap<Instruction, Relay>;
  /** For each element that gets a handler: the definitions whose changes no longer make it anew. */
  readonly receivers: ReadonlyMap<Instruction, readonly Instruction[]>;
  /** Whether the component can call one more hook, whoever calls it. If not, it asks at run time. */
  readonly isCertain: boolean;
}
