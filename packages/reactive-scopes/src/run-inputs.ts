import {
  declaresVariable,
  isParameterList,
  Op,
  Pruned,
  type Dependency,
  type Instruction,
  type Scope,
  type Unit,
  type Variable,
} from "@rote/hir";
import { minimize } from "./dependency-sets.js";
import { prune } from "./pruning.js";
import type { Reads, Site } from "./reads.js";
import { coverOf } from "./runs.js";

/** The first instruction of the scope's own frame from `start` on. */
export function ownInstruction(start: number, scope: Scope, unit: Unit): Instruction {
  const { instructions } = unit.get("hir");
  let id = start;
  while (instructions[id]!.frame !== scope.frame || instructions[id]!.op === Op.Capture) id++;
  return instructions[id]!;
}

/** The id of the first call from `start` on, after which a read proves nothing to the guard. */
export function firstCall(start: number, end: number, scope: Scope, unit: Unit): number {
  const { instructions } = unit.get("hir");
  const types = unit.get("types");
  for (let id = start; id < end; id++) {
    const instruction = instructions[id]!;
    const { op, frame } = instruction;
    if (frame !== scope.frame) continue;
    const isCall = op === Op.Call || op === Op.MethodCall || op === Op.New || op === Op.Opaque;
    if (isCall && types.signatureOf(instruction)?.iterates !== false) return id;
  }
  return end;
}

/** Whether every way to the end of the run assigns the variable. */
function isAlwaysAssigned({ stores }: Variable, run: Scope, unit: Unit): boolean {
  const { instructions } = unit.get("hir");
  const { block } = instructions[run.temporaries.length > 0 ? run.root.id : run.end - 1]!;
  return stores.some(
    (store) =>
      store.id >= run.start &&
      store.id < run.end &&
      store.frame === run.frame &&
      store.statement.list === run.first.list &&
      store.block.loop === null &&
      unit.get("dominators").dominates(store.block, block) &&
      store.statement.node.type === "ExpressionStatement" &&
      store.parent === store.statement.head &&
      store.parent?.op === Op.Sequence,
  );
}

export function findRunInputs(run: Scope, reads: Reads, unit: Unit): void {
  const { start, end } = run;
  const { block } = ownInstruction(start, run, unit);
  if (!unit.get("dominators").isReachable(block)) return prune(run, Pruned.Unprofitable);
  // A `catch` could see the assignments that come before the read that throws.
  const provenUntil = block.inTry ? start : firstCall(start, end, run, unit);
  const site: Site = { scope: run, start, block, provenUntil };
  const dependencies: Dependency[] = [];
  for (const part of coverOf(run)) reads.collect(part.start, part.end, site, dependencies);
  for (const variable of run.outputs) {
    if (declaresVariable(run, variable) || isAlwaysAssigned(variable, run, unit)) continue;
    reads.addIncoming(variable, variable.stores[0]!, site, dependencies);
  }
  run.dependencies = minimize(dependencies);
  if (isParameterList(run.first)) run.lifted = run.frame.params;
}
