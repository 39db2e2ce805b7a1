import { definePass, NOTHING, ScopeKind, type Guard, type Scope, type Unit } from "@rote/hir";
import { ExpressionInputs } from "./expression-inputs.js";
import { listGuards, type Inputs } from "./guard-list.js";
import { guardAround } from "./nesting.js";
import { Pruner } from "./pruning.js";
import { Reads } from "./reads.js";
import { findRunInputs } from "./run-inputs.js";
import { TrustedCalls } from "./trusted-calls.js";

type Given = Unit<
  | "hir"
  | "dominators"
  | "paths"
  | "types"
  | "closures"
  | "effects"
  | "ranges"
  | "reactivity"
  | "removed"
  | "traits"
  | "scopes"
  | "pruning"
>;

function findInputs(scopes: readonly Scope[], pruner: Pruner, unit: Given): Inputs[] {
  const reads = new Reads(pruner, unit);
  const expressions = new ExpressionInputs(reads, unit);
  return scopes.map((scope) =>
    scope.kind === ScopeKind.Run ? findRunInputs(scope, reads, unit) : expressions.find(scope),
  );
}

/**
 * Gives each scope the fewest inputs that are safe to read where its guard stands, and takes the
 * guard away where one of them is new in every render or is still being mutated.
 *
 * Needs: scopes, with those that cannot or need not have a guard pruned.
 * Cost: O(instructions + dependencies · log dependencies).
 */
export const inferDependencies = definePass({
  name: "inferDependencies",
  requires: [
    "hir",
    "dominators",
    "paths",
    "types",
    "closures",
    "effects",
    "ranges",
    "reactivity",
    "removed",
    "traits",
    "scopes",
    "pruning",
  ],
  provides: ["guards"],
  run(unit) {
    const tree = unit.get("scopes");
    const pruner = new Pruner(tree, unit.get("pruning"));
    const live = tree.scopes.filter((scope) => pruner.isLive(scope));
    const inputs = live.length === 0 ? [] : findInputs(live, pruner, unit);
    const trusted = tree.itemCaches.length === 0 ? null : new TrustedCalls(unit);
    const guards = live.map((scope, index): Guard => {
      const { dependencies, lifted } = inputs[index]!;
      const returns =
        scope.returns.length > 0 && guardAround(scope, pruner) !== null ? NOTHING : scope.returns;
      const followsArray = scope.frame.parent !== null && trusted!.areSkippedBy(scope, lifted);
      return { scope, dependencies, lifted, returns, followsArray };
    });
    return { guards: listGuards(guards, pruner, tree.itemCaches) };
  },
});
