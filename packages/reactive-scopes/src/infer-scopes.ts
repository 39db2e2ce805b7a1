import { definePass, ScopeKind, type Instruction, type ListPass } from "@rote/hir";
import { Candidates } from "./candidates.js";
import type { DraftScope } from "./draft.js";
import { ItemCaches } from "./item-caches.js";
import { findOwners } from "./owners.js";
import { buildRuns } from "./runs.js";
import { markSteadyCopies } from "./steady-copies.js";

/**
 * Makes a scope of each allocation, each loop and each group of values that are mutated together,
 * aligns it to the source's expressions and statements, and merges those that overlap.
 *
 * Needs: mutable ranges and traits. Cost: O(instructions + runs · log runs).
 */
export const inferScopes = definePass({
  name: "inferScopes",
  requires: [
    "hir",
    "uses",
    "dominators",
    "paths",
    "types",
    "closures",
    "origins",
    "invocations",
    "effects",
    "ranges",
    "dependencyLists",
    "volatility",
    "reruns",
    "reactivity",
    "manualMemos",
    "removed",
    "flows",
    "latches",
    "traits",
  ],
  provides: ["scopes"],
  run(unit) {
    const lists = new ItemCaches(unit);
    const { scopeAt, stretches } = new Candidates(unit, lists).find();
    const scopes: DraftScope[] = [];
    for (const scope of scopeAt) if (scope !== null) scopes.push(scope);
    if (stretches.length > 0) {
      for (const run of buildRuns(stretches, unit).reverse()) scopes.push(run);
      // The sort is stable, so where two end together the inner one stays first.
      scopes.sort((a, b) => a.end - b.end);
    }
    scopes.forEach((scope, id) => (scope.id = id));
    const ownerOf = findOwners(unit.get("hir"), scopes);
    for (const scope of scopes)
      scope.items =
        (scope.kind === ScopeKind.Run
          ? lists.around(scope.first, scope.frame)
          : lists.at(scope.root)) ?? null;
    lists.findPasses(ownerOf);
    markSteadyCopies(scopes, lists, unit);
    const cacheAt = (instruction: Instruction): ListPass["home"] => lists.at(instruction);
    return {
      scopes: { scopes, itemCaches: lists.all, mappedLists: lists.mapped, cacheAt, ownerOf },
    };
  },
});
