import {
  Flag,
  mayRunUserCode,
  Op,
  type Block,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";

/** Where a guard stands, for what it may assume of the values that it reads. */
export interface GuardPoint {
  readonly scope: Scope;
  /** Values must have stopped changing by this id. */
  readonly start: number;
  /** Reads up to this place would throw before anything else could be observed. */
  readonly block: Block;
  readonly provenUntil: number;
}

/** The first instruction of the scope's own frame from `start` on. */
function ownInstruction(start: number, scope: Scope, unit: Unit<"hir">): Instruction {
  const { instructions } = unit.get("hir");
  let id = start;
  while (instructions[id]!.frame !== scope.frame || instructions[id]!.op === Op.Capture) id++;
  return instructions[id]!;
}

/** The id of the first call from `start` on, after which a read proves nothing to the guard. */
function firstCall(start: number, end: number, scope: Scope, unit: Unit<"hir" | "types">): number {
  const { instructions } = unit.get("hir");
  const types = unit.get("types");
  for (let id = start; id < end; id++) {
    const instruction = instructions[id]!;
    if (instruction.frame === scope.frame && mayRunUserCode(instruction, types)) return id;
  }
  return end;
}

export function pointOfRun(run: Scope, unit: Unit<"hir" | "types">): GuardPoint {
  const { start, end } = run;
  const { block } = ownInstruction(start, run, unit);
  // A `catch` could see the assignments that come before the read that throws.
  const provenUntil = block.inTry ? start : firstCall(start, end, run, unit);
  return { scope: run, start, block, provenUntil };
}

/** `call` is the first part within the guard that runs other code, if there is one. */
export function pointOfExpression(
  scope: Scope,
  start: number,
  call: Instruction | undefined,
  unit: Unit<"hir" | "types">,
): GuardPoint {
  const { root } = scope;
  if (call === undefined) {
    const provenUntil = root.op === Op.MethodCall ? root.id + 1 : root.id;
    return { scope, start, block: root.block, provenUntil };
  }
  const { first } = call.has(Flag.Conditional) ? root : call;
  const { block } = ownInstruction(first, scope, unit);
  return { scope, start, block, provenUntil: firstCall(first, root.id, scope, unit) + 1 };
}
