import {
  coverOf,
  declaresVariable,
  isParameterList,
  NOTHING,
  Op,
  Pruned,
  type Dependency,
  type Instruction,
  type Scope,
  type Unit,
  type Variable,
} from "@rote/hir";
import { minimize } from "./dependency-sets.js";
import type { Inputs } from "./guard-list.js";
import { pointOfRun } from "./guard-points.js";
import type { Reads } from "./reads.js";

/** `x = value;`, as opposed to a store within a larger expression. */
function isWholeStatement({ statement, parent }: Instruction): boolean {
  const isHead = parent === statement.head && parent?.op === Op.Sequence;
  return isHead && statement.node.type === "ExpressionStatement";
}

/** Whether every way to the end of the run assigns the variable. */
function isAlwaysAssigned(
  { stores }: Variable,
  run: Scope,
  unit: Unit<"hir" | "dominators">,
): boolean {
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
      isWholeStatement(store),
  );
}

/** Decides what the guard of a run compares: what it reads, and the outputs that it may leave alone. */
export function findRunInputs(
  run: Scope,
  reads: Reads,
  unit: Unit<"hir" | "dominators" | "types">,
): Inputs {
  const point = pointOfRun(run, unit);
  if (!unit.get("dominators").isReachable(point.block))
    reads.pruner.prune(run, Pruned.Unprofitable);
  const dependencies: Dependency[] = [];
  for (const part of coverOf(run)) reads.collect(part.start, part.end, point, dependencies);
  reads.collectRechecks(point, new Set(), dependencies);
  for (const variable of run.outputs) {
    if (declaresVariable(run, variable) || isAlwaysAssigned(variable, run, unit)) continue;
    reads.addIncoming(variable, variable.stores[0]!, point, dependencies);
  }
  return {
    dependencies: minimize(dependencies, unit),
    lifted: isParameterList(run.first) ? run.frame.params : NOTHING,
  };
}
