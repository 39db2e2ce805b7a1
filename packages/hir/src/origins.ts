// Where values come from, what calls run, and what changes in place.
import type { Span } from "@rote/pipeline";
import {
  ANY_KEY,
  type Cause,
  type Conduct,
  type Path,
  type Place,
  type VariableSet,
} from "./conduct.js";
import type { AccessPath, Closures, Types, Volatile } from "./facts.js";
import { isPick, originOf, type Instruction } from "./instruction.js";
import { Op } from "./op.js";
import type { Frame } from "./structure.js";
import { HookKind, type Type } from "./types.js";
import type { Unit } from "./unit.js";

/** A value as a part of another that comes from nowhere else. */
export interface Origin {
  /** A parameter, `this`, an outer name, a hook call, any other call, or a literal. */
  readonly root: Instruction;
  readonly path: Path;
}

export interface Origins {
  /** All that a value, or its part at `path`, may be. A primitive has no origin. */
  of(value: Instruction, path?: Path): readonly Origin[];
}

/** The code that a call or an element may run. */
export interface Invocation {
  /** Closures of this function. */
  readonly frames: readonly Frame[];
  /** Functions that are summarised or described. */
  readonly callees: readonly Conduct[];
  /** The same, for an element's component. */
  readonly components: readonly Conduct[];
  /** Functions that Rote cannot see into, and the refs that a callee reads. */
  readonly unseen: readonly Origin[];
  /** Whether it calls a package's plain function that has no description. */
  readonly isTrusted: boolean;
  /** What a callee looks at again only if it is new. */
  readonly listed: readonly Origin[];
}

/** A change in place to something that outlasts the code that changes it. */
export interface Mutation extends Origin {
  readonly at: Instruction;
  readonly evidence: Evidence;
}

export enum Evidence {
  /** Render may change it, going by a loose trail or by a package's function. The rules say it does not. */
  Faint,
  /** It is given to a package's function whose result is not used. */
  Argument,
  /** An unseen method of it is called for its effect. */
  Command,
  Certain,
}

export interface Invocations {
  /** Null for an instruction that runs no code, or only the language's own. */
  of(instruction: Instruction): Invocation | null;
  readonly mutations: readonly Mutation[];
  /** Those with the same root. */
  mutationsOf(origin: Origin): readonly Mutation[];
}

/** What has to be evaluated in each render, although guards can still compare its result. */
export interface Reruns {
  readonly causes: ReadonlyMap<Instruction, Cause>;
  /** The values that may be the same object as before, changed in place. */
  readonly watched: ReadonlySet<Instruction>;
  /** Those of them that a list reads for each item, and that stay as they are meanwhile. */
  readonly watchedForItems: ReadonlySet<Instruction>;
  /** The declarations whose variables are watched once, for all their uses. */
  readonly watchedVariables: readonly Instruction[];
  /** The names by which handlers change an object that other modules read. */
  readonly touched: ReadonlySet<Instruction>;
  /** For a `Global`: the path from it that a guard has to compare, as it would a prop's. */
  readonly outerPaths: ReadonlyMap<Instruction, AccessPath>;
  /** The entries of short dependency lists that a hook's source makes anew, and its cache may not. */
  readonly remade: readonly Instruction[];
  /** Why calling a closure again may give something new. */
  whenRun(frame: Frame): Cause | null;
}

/** What a function or a module's variable is, to the code that uses it. */
export interface Summary {
  readonly type: Type;
  /** The variables whose contents it, or any function in it, changes. */
  readonly outerWrites: VariableSet;
}

/** Equal for two roots that stand for the same value. */
export function identityOf({ root }: Origin): Instruction | Frame | string {
  return root.op === Op.Global ? root.name : (root.variable?.frame ?? root);
}

/** The type of a value's part, as far as its own type says. */
export function typeAt({ root, path }: Origin, types: Types): Type | undefined {
  let type: Type | undefined = types.of(root);
  for (const key of path) type = type?.properties?.get(key) ?? type?.properties?.get(ANY_KEY);
  return type;
}

/** Whether a frame runs as a part of `outer`, rather than whenever somebody calls it. */
export function runsWithin(frame: Frame, outer: Frame, closures: Closures): boolean {
  let at = frame;
  while (at !== outer && closures.inlinedAt(at) !== null) at = at.parent!;
  return at === outer;
}

/** The item of a list or a loop around it, if a value is that or a part of it. */
export function itemBehind(value: Instruction, closures: Closures): Instruction | null {
  let part = originOf(value);
  while (isPick(part) && originOf(part.operands[0]!).id < part.id) {
    if (part.op === Op.Iterate && part.block.loop !== null) return part;
    part = originOf(part.operands[0]!);
  }
  return part.op === Op.Param && closures.inlinedAt(part.frame) !== null ? part : null;
}

/** The cause of `reason`, at an instruction of the unit's function. */
export function causeAt(at: Instruction, reason: Volatile, { module }: Unit<never>): Cause {
  return {
    reason,
    detail: at.name || (at.operands[0]?.name ?? ""),
    place: placeOfNode(at.node, module.filename),
  };
}

export function placeOfNode(
  node: Pick<Span, "loc"> | null | undefined,
  file: string | null,
): Place | null {
  const start = node?.loc?.start;
  return start ? { file, line: start.line, column: start.column + 1 } : null;
}

/** Whether a root is older than the call in which it is read. */
export function comesFromOutside(root: Instruction, types: Types): boolean {
  const { op, variable } = root;
  if (op === Op.Param || op === Op.Global || variable !== null) return true;
  const signature = types.signatureOf(root);
  return (
    signature !== null && (signature.hook !== HookKind.None || signature.conduct.shared.length > 0)
  );
}

/** Whether they are one value. State and a ref also have the values that were put in them. */
export function isOneValue(origins: readonly Origin[], types: Types): boolean {
  return (
    origins.length === 1 ||
    (origins.length > 0 &&
      types.hookOf(origins[0]!.root) !== HookKind.None &&
      origins.slice(1).every(({ root }) => !comesFromOutside(root, types)))
  );
}

/** Whether a call comes to run a function that is only trusted to be pure. */
export function isTrusting({ isTrusted, callees }: Invocation): boolean {
  return isTrusted || callees.some(({ trusts }) => trusts);
}
