import { definePass, NOTHING, type Guard } from "@rote/hir";
import { isConstantElement } from "./cost.js";
import { listGuards } from "./guard-list.js";
import { guardAround } from "./nesting.js";
import { Pruner } from "./pruning.js";
import { Reads } from "./reads.js";
import { findRenewals } from "./renewals.js";
import { ScopeInputs } from "./scope-inputs.js";
import { TrustedCalls } from "./trusted-calls.js";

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
    "invocations",
    "effects",
    "ranges",
    "reruns",
    "reactivity",
    "removed",
    "latches",
    "traits",
    "scopes",
    "pruning",
  ],
  provides: ["guards"],
  run(unit) {
    const tree = unit.get("scopes");
    const pruner = new Pruner(tree, unit.get("pruning"));
    const live = tree.scopes.filter((scope) => pruner.isLive(scope));
    const renewals = findRenewals(pruner, unit);
    if (live.length === 0) return { guards: listGuards(NOTHING, renewals, pruner, unit) };
    const trusted = new TrustedCalls(unit);
    const finder = new ScopeInputs(new Reads(pruner, trusted, unit), unit);
    const inputs = live.map((scope) => finder.find(scope));

    const guards = live.map((scope, index): Guard => {
      const { dependencies, lifted } = inputs[index]!;
      const returns =
        scope.returns.length > 0 && guardAround(scope, pruner) !== null ? NOTHING : scope.returns;
      const followsArray = scope.items !== null && trusted.areSkippedBy(scope, lifted);
      const isShared = dependencies.length + lifted.length === 0 && isConstantElement(scope, unit);
      return { scope, dependencies, lifted, returns, followsArray, isShared };
    });
    return { guards: listGuards(guards, renewals, pruner, unit) };
  },
});
