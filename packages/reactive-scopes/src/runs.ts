import {
  appended,
  childrenOf,
  coverOf,
  declaresVariable,
  Flag,
  Op,
  ScopeKind,
  Trait,
  type Instruction,
  type Scope,
  type Statement,
  type Unit,
  type Variable,
} from "@rote/hir";
import { draftScope, type DraftScope } from "./draft.js";
import { findMovableHooks } from "./movable-hooks.js";

type Given = Unit<"hir" | "types" | "ranges" | "removed" | "latches" | "traits">;

/** Statements of one list that a guard has to cover, up to the instruction `until`. */
export interface Stretch {
  first: Statement;
  last: Statement;
  until: Instruction;
  costly: boolean;
}

/** Each level repeats the inputs and outputs of those within it, so output would grow quadratically. */
const MAX_RUN_DEPTH = 4;

/** The statements of the innermost list that holds both instructions, which share a frame. */
export function stretchBetween(from: Instruction, until: Instruction, costly: boolean): Stretch {
  let first = from.statement;
  let last = until.statement;
  while (first.list !== last.list) {
    if (first.list.depth >= last.list.depth) first = first.list.parent!;
    else last = last.list.parent!;
  }
  return { first, last, until, costly };
}

/** Joins the stretches that overlap without nesting, or that end in the same statement. */
function mergeOverlaps(stretches: Stretch[]): Stretch[] {
  stretches.sort(
    (a, b) =>
      a.first.start - b.first.start ||
      b.last.end - a.last.end ||
      a.first.list.depth - b.first.list.depth,
  );
  const merged = new Set<Stretch>();
  const open: Stretch[] = [];
  for (const next of stretches) {
    while (open.length > 0 && open.at(-1)!.last.end <= next.first.start) open.pop();
    let current = next;
    for (let outer = open.at(-1); outer !== undefined; outer = open.at(-1)) {
      if (outer.first.list !== current.first.list || current.last.index < outer.last.index) break;
      outer.last = current.last;
      if (current.until.id > outer.until.id) outer.until = current.until;
      outer.costly ||= current.costly;
      merged.delete(current);
      current = open.pop()!;
    }
    if (open.length === MAX_RUN_DEPTH) continue;
    open.push(current);
    merged.add(current);
  }
  return [...merged];
}

/**
 * Lets a run stop within its last statement, so that in `return <A a={sum(list)} b={b} />` only
 * `sum(list)` is cached with `list`. Returns what the run then evaluates ahead of the statement.
 */
function splitLast({ last, until }: Stretch, unit: Given): Instruction[] {
  const { head, node } = last;
  const traits = unit.get("traits");
  const endsInHead = head !== null && until.statement === last && until.id <= head.id;
  if (!endsInHead || head.has(Flag.Verbatim) || traits[head.id]! & Trait.Stores) return [];
  const { settledAt } = unit.get("ranges");
  let end = until;
  for (let at: Instruction | null = until; at !== null; at = at.parent) {
    // In `[...letters].sort()` the copy still changes after the iterator is used up.
    const goesOn = !at.has(Flag.Expression) || (at !== head && settledAt[at.id]! > at.id + 1);
    if (at.has(Flag.Conditional) || (at === end && goesOn)) end = at.parent!;
  }
  if (end === head && (node.type === "VariableDeclaration" || node.type === "ExpressionStatement"))
    return [];
  const early = [end];
  for (let at = end; at.parent !== null; at = at.parent) {
    for (const sibling of childrenOf(at.parent, unit.get("hir").instructions).reverse()) {
      if (sibling.id >= at.id || (traits[sibling.id]! & (Trait.Calls | Trait.Unsettled)) === 0)
        continue;
      // `${list}` and `{ [list]: … }` turn the value into text before the next operand runs.
      if (at.parent.op === Op.Template || (at.parent.op === Op.Object && sibling.key === ""))
        return [];
      if (sibling.op === Op.Load && sibling.variable!.cell === null) continue;
      if (!sibling.has(Flag.Expression)) return [];
      early.push(sibling);
    }
  }
  return early.reverse();
}

function isUnderFinalizer({ list }: Statement): boolean {
  for (let at = list.parent; at !== null; at = at.list.parent) {
    if (at.node.type === "TryStatement" && at.node.finalizer) return true;
  }
  return false;
}

/** Whether a closure ahead of a run names a variable that the run declares. */
export function isNamedAhead(variable: Variable, run: Scope): boolean {
  return variable.firstMention < run.start && declaresVariable(run, variable);
}

/** Finds what a run hands on: the variables that other code reads, and its `return` statements. */
function findResults(run: DraftScope, unit: Given): void {
  const { instructions } = unit.get("hir");
  const removed = unit.get("removed");
  const assigned = new Set<Variable>();
  const mentionedBetween = new Set<Variable | null>();
  let previousEnd = run.start;
  for (const { start, end } of coverOf(run)) {
    for (let id = previousEnd; id < start; id++) mentionedBetween.add(instructions[id]!.variable);
    previousEnd = end;
    for (let id = start; id < end; id++) {
      const instruction = instructions[id]!;
      const { op, variable, frame, statement } = instruction;
      if (removed[id]) continue;
      if (op === Op.Store && variable!.frame === run.frame) assigned.add(variable!);
      // A `finally` block can change the result or read the variables, so such a return is never cached.
      else if (op === Op.Return && frame === run.frame && !isUnderFinalizer(statement)) {
        run.returns = appended(run.returns, instruction);
      }
    }
  }
  for (const variable of assigned) {
    if (
      isNamedAhead(variable, run) ||
      variable.lastMention >= run.end ||
      unit.get("latches").entries.some((entry) => entry.variable === variable) ||
      mentionedBetween.has(variable)
    ) {
      run.outputs = appended(run.outputs, variable);
    }
  }
}

/** Makes runs that nest or lie apart, outer ones first. */
export function buildRuns(stretches: Stretch[], unit: Given): DraftScope[] {
  return mergeOverlaps(stretches).map((stretch) => {
    const run = draftScope(ScopeKind.Run, stretch.until, stretch.first, stretch.last);
    run.costly = stretch.costly;
    run.temporaries = splitLast(stretch, unit);
    run.end = (run.temporaries.at(-1)?.id ?? stretch.last.end - 1) + 1;
    run.hooks = findMovableHooks(run, unit);
    findResults(run, unit);
    return run;
  });
}
