import { definePass, isLive, ScopeKind } from "@rote/hir";
import { ExpressionInputs } from "./expression-inputs.js";
import { Reads } from "./reads.js";
import { findRunInputs } from "./run-inputs.js";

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
  ],
  run(unit) {
    const { scopes } = unit.get("scopes");
    if (!scopes.some(isLive)) return;
    const reads = new Reads(unit);
    const expressions = new ExpressionInputs(reads, unit);
    for (const scope of scopes) {
      if (!isLive(scope)) continue;
      if (scope.kind === ScopeKind.Run) findRunInputs(scope, reads, unit);
      else expressions.find(scope);
    }
  },
});
