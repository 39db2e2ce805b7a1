// What is known of the code around a function: its module, and the files that the module imports.
import type { Node } from "@babel/types";
import type { OuterBinding } from "@rote/pipeline";
import type { Cause, Path, VariableId, VariableSet } from "./conduct.js";
import { Op } from "./op.js";
import type { Origin } from "./origins.js";
import type { Type } from "./types.js";
import type { Unit } from "./unit.js";

/** A variable that the project's own source declares. Each property is found on first use. */
export interface OuterVariable {
  readonly id: VariableId;
  readonly type: Type;
  /** It, and the variables that it was made from. Empty for a function or a primitive. */
  readonly contents: VariableSet;
  /** Whether it holds data that any other module could change. */
  readonly isOpen: boolean;
  /** Whether code that Rote cannot see has made its value. */
  readonly isForeign: boolean;
  /** Whether nothing but this function names it. */
  isPrivateTo(node: Node): boolean;
}

/** A name outside the function. One with neither field is a package's, or a global. */
export interface OuterName extends OuterBinding {
  readonly variable?: OuterVariable;
  /** Of the namespace of one of the project's files: its exports. */
  readonly member?: (name: string) => OuterName;
}

export interface Surroundings {
  /** Whether the function is analysed for its callers' sake. Its arguments may then be theirs to change. */
  readonly isSummarised: boolean;
  /** Why the contents of one of these variables may differ between two renders, if they may. */
  changeAmong(variables: VariableSet): Cause | null;
  /** Whether this is a component that a directive leaves as written. */
  optsOut(node: Node): boolean;
}

const NO_SURROUNDINGS: Surroundings = {
  isSummarised: false,
  changeAmong: () => null,
  optsOut: () => false,
};

export function surroundingsOf({ target }: Unit<never>): Surroundings {
  return (target as { surroundings?: Surroundings }).surroundings ?? NO_SURROUNDINGS;
}

/** The name that an origin with a `Global` root stands for, past any namespace, and the path from there. */
export function outerNameOf({ root, path }: Origin): { name: OuterName; path: Path } {
  let name = root.binding;
  let steps = 0;
  for (; steps < path.length; steps++) {
    if (name.member !== undefined) name = name.member(path[steps]!);
    else if (name.imported === "*") name = { ...name, imported: path[steps]! };
    else break;
  }
  return { name, path: steps === 0 ? path : path.slice(steps) };
}

/** The variable of the project's that a value is a part of. */
export function variableOf(origin: Origin): OuterVariable | undefined {
  return origin.root.op === Op.Global ? outerNameOf(origin).name.variable : undefined;
}
