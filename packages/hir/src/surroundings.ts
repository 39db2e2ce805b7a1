// What is known of the code around a function: its module, and the files that the module imports.
import type { Node } from "@babel/types";
import type { OuterBinding } from "@rote/pipeline";
import {
  NO_VARIABLES,
  variablesAt,
  type Cause,
  type Path,
  type VariableId,
  type VariableSet,
} from "./conduct.js";
import type { Types } from "./facts.js";
import { Op } from "./op.js";
import type { Origin } from "./origins.js";
import { HookKind, type Type } from "./types.js";
import type { Unit } from "./unit.js";

/** A variable that the project's own source declares. Each property is found on first use. */
export interface OuterVariable {
  readonly id: VariableId;
  readonly type: Type;
  /** What all the items have in common, if it is written as an array of objects. */
  readonly itemType: Type | undefined;
  /** It, and the variables that it was made from. Empty for a primitive. */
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
  /** The exports of a namespace of the project's, or the components that are assigned to another. */
  readonly member?: (name: string) => OuterName | undefined;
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
    const member = name.member?.(path[steps]!);
    if (member !== undefined) name = member;
    else if (name.imported === "*") name = { ...name, imported: path[steps]! };
    else break;
  }
  return { name, path: steps === 0 ? path : path.slice(steps) };
}

/** The variable of the project's that a value is a part of. */
export function variableOf(origin: Origin): OuterVariable | undefined {
  return origin.root.op === Op.Global ? outerNameOf(origin).name.variable : undefined;
}

/** The variables whose contents are read at an origin. Only a function's properties are data. */
export function contentsAt(origin: Origin): VariableSet {
  if (origin.root.op !== Op.Global) return NO_VARIABLES;
  const {
    name: { variable },
    path,
  } = outerNameOf(origin);
  return variable === undefined || (path.length === 0 && variable.type.signature !== null)
    ? NO_VARIABLES
    : variable.contents;
}

/** The variables that a value may be a part of: directly, through a context, or as a callee hands them back. */
export function variablesBehind(origin: Origin, types: Types): VariableSet {
  const { root, path } = origin;
  const signature = types.signatureOf(root);
  if (signature === null) return contentsAt(origin);
  const { hook, conduct } = signature;
  const context = hook === HookKind.Context || hook === HookKind.Use ? root.operands[1] : undefined;
  if (context === undefined) return variablesAt(conduct, path);
  const isMember = context.op === Op.Property;
  return contentsAt({
    root: isMember ? context.operands[0]! : context,
    path: isMember ? [context.name] : [],
  });
}
