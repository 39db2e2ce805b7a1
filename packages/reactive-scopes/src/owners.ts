import {
  Op,
  ScopeKind,
  table,
  type HirFunction,
  type Instruction,
  type Statement,
} from "@rote/hir";
import type { DraftScope } from "./draft.js";

/** Sets each scope's parent, and returns the innermost scope of each instruction. */
export function findOwners(fn: HirFunction, scopes: readonly DraftScope[]): (DraftScope | null)[] {
  const { instructions, bodySize } = fn;
  const ownerOf = table<DraftScope | null>(instructions.length, null);
  const runOf = new Map<Statement | Instruction, DraftScope>();
  const around = (statement: Statement, frameOwner: DraftScope | null): DraftScope | null => {
    for (let at: Statement | null = statement; at !== null; at = at.list.parent) {
      const run = runOf.get(at);
      if (run !== undefined) return run;
    }
    return frameOwner;
  };

  // Outer scopes first, so that inner runs overwrite them.
  for (let index = scopes.length - 1; index >= 0; index--) {
    const scope = scopes[index]!;
    if (scope.kind !== ScopeKind.Run) {
      ownerOf[scope.root.id] = scope;
      continue;
    }
    const { first, last, temporaries } = scope;
    scope.parent = around(first, null);
    const end = temporaries.length === 0 ? last.index + 1 : last.index;
    for (let at = first.index; at < end; at++) runOf.set(first.list.statements[at]!, scope);
    for (const hook of scope.hooks) {
      if (scope.parent === null || scope.parent.hooks.includes(hook)) runOf.delete(hook);
      else runOf.set(hook, scope.parent);
    }
    for (const temporary of temporaries) runOf.set(temporary, scope);
  }

  let statement: Statement | null = null;
  let statementOwner: DraftScope | null = null;
  for (let id = bodySize - 1; id >= 0; id--) {
    const instruction = instructions[id]!;
    const { parent, frame } = instruction;
    if (instruction.statement !== statement) {
      statement = instruction.statement;
      const frameOwner = frame.creation === null ? null : (ownerOf[frame.creation.id] ?? null);
      statementOwner = runOf.size === 0 ? frameOwner : around(statement, frameOwner);
      // A list callback's outermost runs lie within whatever holds the callback.
      let run = statementOwner;
      while (run?.frame === frame && run.parent?.frame === frame) run = run.parent;
      if (run?.frame === frame) run.parent = frameOwner;
    }
    let outer = parent === null ? statementOwner : (ownerOf[parent.id] ?? null);
    // A dependency list is evaluated whether or not its guard hits.
    if (outer?.kind === ScopeKind.Manual && instruction.op === Op.Array && outer.root === parent)
      outer = outer.parent;
    if (runOf.size > 0) outer = runOf.get(instruction) ?? outer;
    const own = ownerOf[id] ?? null;
    if (own === null) ownerOf[id] = outer;
    else own.parent = outer;
  }
  return ownerOf;
}
