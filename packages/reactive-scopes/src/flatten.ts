import {
  coverOf,
  definePass,
  Flag,
  isParameterList,
  isReplaceable,
  Op,
  Pruned,
  ScopeKind,
  sourceOfRest,
  startOfPath,
  Trait,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import { canMoveParameters } from "./parameters.js";
import { Pruner } from "./pruning.js";
import { isNamedAhead } from "./runs.js";

type Given = Unit<"hir" | "uses" | "dominators" | "ranges" | "reruns" | "traits">;

/** A cached value that later code mutates would pile up the changes of every render. */
function isMutatedBeyond(
  { id }: Instruction,
  { start, end }: Scope,
  unit: Unit<"hir" | "ranges">,
): boolean {
  const group = unit.get("ranges").groupOf[id] ?? null;
  if (group === null) return false;
  return (
    group.end > end ||
    (group.start < start && !isParameterList(unit.get("hir").instructions[group.start]!.statement))
  );
}

function checkRun(run: Scope, pruner: Pruner, unit: Given): void {
  const { instructions } = unit.get("hir");
  const traits = unit.get("traits");
  for (const { start, end } of coverOf(run)) {
    for (let id = start; id < end; id++) {
      const instruction = instructions[id]!;
      if (isMutatedBeyond(instruction, run, unit))
        return pruner.prune(run, Pruned.StillMutable, instruction);
      if (instruction.frame !== run.frame) continue;
      if (traits[id]! & Trait.Hook) return pruner.prune(run, Pruned.Hook, instruction);
      if (traits[id]! & Trait.Volatile) return pruner.prune(run, Pruned.Volatile, instruction);
      if (traits[id]! & Trait.Reruns) return pruner.prune(run, Pruned.Reruns, instruction);
    }
  }
  for (const variable of run.outputs) {
    // An earlier closure would see the copy outside the guard's block, still in its dead zone.
    if (isNamedAhead(variable, run)) {
      return pruner.prune(run, Pruned.DeclaredLater, instructions[variable.firstMention]!);
    }
  }
}

/** A rest object, or a declared function, is swapped for the cached one by assigning its variable. */
function canReassign(value: Instruction, unit: Unit<"uses">): boolean {
  const { statement } = value;
  const store = unit.get("uses").storeOf(value);
  if (!store?.has(Flag.Declaration) || store.variable!.stores.length > 1) return false;
  return isParameterList(statement) || statement.node.type.endsWith("Declaration");
}

/** Whether a guard around this could evaluate a part of it ahead. */
function isLiftedFrom(root: Instruction): boolean {
  return root.op !== Op.Select && startOfPath(root).op !== Op.Load;
}

function checkValue(scope: Scope, pruner: Pruner, unit: Given): void {
  const { root, kind } = scope;
  const traits = unit.get("traits")[root.id]!;
  if (traits & Trait.Volatile) pruner.prune(scope, Pruned.Volatile, root);
  else if (isMutatedBeyond(root, scope, unit)) pruner.prune(scope, Pruned.StillMutable, root);
  else if (
    unit.get("reruns").causes.has(root) ||
    (traits & Trait.Reruns && (kind === ScopeKind.Rest || !isLiftedFrom(root)))
  )
    pruner.prune(scope, Pruned.Reruns, root);
  else if (kind === ScopeKind.Rest && unit.get("ranges").settledAt[root.id]! > root.id) {
    pruner.prune(scope, Pruned.StillMutable, root);
  } else if (kind === ScopeKind.Rest && sourceOfRest(root) === null)
    pruner.prune(scope, Pruned.Unprofitable);
  else if (!isReplaceable(root) && !canReassign(root, unit))
    pruner.prune(scope, Pruned.Unprofitable);
}

export function canCache({ target, module }: Unit<never>): boolean {
  return target.caching !== "never" && module.options.outputMode !== "ssr";
}

function check(scope: Scope, pruner: Pruner, unit: Given): void {
  const { root, kind, first } = scope;
  const { instructions } = unit.get("hir");
  // A loop's own statement ends with a marker that lies outside the loop.
  const { block } = kind === ScopeKind.Run ? instructions[first.end - 1]! : root;
  if (!canCache(unit)) pruner.prune(scope, Pruned.NoCache);
  else if (
    block.loop !== null &&
    (kind !== ScopeKind.Expression || scope.items === null || !root.has(Flag.Expression))
  )
    pruner.prune(scope, Pruned.Loop);
  else if (!unit.get("dominators").isReachable(root.block) && kind !== ScopeKind.Run)
    pruner.prune(scope, Pruned.Unprofitable);
  else if (
    kind === ScopeKind.Run &&
    isParameterList(first) &&
    unit.get("reruns").watchedVariables.length > 0
  )
    pruner.prune(scope, Pruned.Unprofitable);
  else if (kind === ScopeKind.Run) checkRun(scope, pruner, unit);
  else if (kind !== ScopeKind.Manual) checkValue(scope, pruner, unit);
}

/**
 * Takes the guard from each scope that cannot have one: in a loop with no caches, around a hook or something
 * volatile, or around a value that is mutated afterwards.
 *
 * Needs: scopes. Cost: O(scopes + instructions in runs).
 */
export const flattenScopes = definePass({
  name: "flattenScopes",
  requires: ["hir", "uses", "dominators", "ranges", "reruns", "traits", "scopes"],
  provides: ["pruning"],
  run(unit) {
    const pruner = new Pruner(unit.get("scopes"));
    let movable: boolean | undefined;
    for (const scope of unit.get("scopes").scopes) {
      check(scope, pruner, unit);
      if (!pruner.isLive(scope) || !isParameterList(scope.first)) continue;
      const canStand = scope.frame.parent === null && (movable ??= canMoveParameters(unit));
      if (!canStand) pruner.prune(scope, Pruned.Unprofitable);
    }
    return { pruning: pruner };
  },
});
