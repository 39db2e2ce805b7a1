import { definePass } from "@rote/hir";
import { Candidates } from "./candidates.js";
import type { DraftScope } from "./draft.js";
import { findItemCaches } from "./item-caches.js";
import { withVisibleSource } from "./list-sources.js";
import { findOwners } from "./owners.js";
import { buildRuns } from "./runs.js";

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
    "effects",
    "ranges",
    "volatility",
    "reactivity",
    "manualMemos",
    "removed",
    "traits",
  ],
  provides: ["scopes"],
  run(unit) {
    const itemCaches = findItemCaches(unit);
    const { scopeAt, stretches } = new Candidates(unit, itemCaches).find();
    const scopes: DraftScope[] = [];
    for (const scope of scopeAt) if (scope !== null) scopes.push(scope);
    if (stretches.length > 0) {
      for (const run of buildRuns(stretches, unit).reverse()) scopes.push(run);
      // The sort is stable, so where two end together the inner one stays first.
      scopes.sort((a, b) => a.end - b.end);
    }
    scopes.forEach((scope, id) => (scope.id = id));
    const ownerOf = findOwners(unit.get("hir"), scopes);
    const visible = itemCaches.map((cache) => withVisibleSource(cache, ownerOf));
    return { scopes: { scopes, itemCaches: visible, ownerOf } };
  },
});
