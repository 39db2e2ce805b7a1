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
  /** Up to this id, nothing leaves the scope early. */
  readonly straightUntil: number;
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

/** Where a run may first end early: by a jump, or by a call that is there to throw, as `assert(ok)` is. */
function firstExit({ start, end, frame }: Scope, unit: Unit<"hir" | "types">): number {
  const { instructions } = unit.get("hir");
  for (let id = start; id < end; id++) {
    const instruction = instructions[id]!;
    const { op, statement } = instruction;
    if (instruction.frame !== frame) continue;
    const mayAssert =
      instruction.has(Flag.Unused) && mayRunUserCode(instruction, unit.get("types"));
    if (op === Op.Return || op === Op.Throw || mayAssert) return id;
    if (statement.jumpsTo < statement.start) return statement.head?.id ?? id;
  }
  return end;
}

export function pointOfRun(run: Scope, unit: Unit<"hir" | "types">): GuardPoint {
  const { start, end } = run;
  const { block } = ownInstruction(start, run, unit);
  // A `catch` could see the assignments that come before the read that throws.
  const provenUntil = block.inTry ? start : firstCall(start, end, run, unit);
  return { scope: run, start, block, provenUntil, straightUntil: firstExit(run, unit) };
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
    return { scope, start, block: root.block, provenUntil, straightUntil: scope.end };
  }
  const { first } = call.has(Flag.Conditional) ? root : call;
  const { block } = ownInstruction(first, scope, unit);
  const provenUntil = firstCall(first, root.id, scope, unit) + 1;
  return { scope, start, block, provenUntil, straightUntil: scope.end };
}
