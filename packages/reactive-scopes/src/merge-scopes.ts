import {
  definePass,
  isLive,
  nearestLive,
  Pruned,
  ScopeKind,
  type Scope,
  type ScopeTree,
} from "@rote/hir";
import { areSame } from "./dependency-sets.js";
import { prune } from "./pruning.js";

function guardAround({ parent, frame }: Scope): Scope | null {
  const outer = nearestLive(parent);
  return outer?.frame === frame ? outer : null;
}

/** Whether the guard around a scope misses only when the scope's own would. */
function invalidatesTogether(scope: Scope, outer: Scope): boolean {
  if (outer.lifted.length > 0 || outer.kind === ScopeKind.Manual || scope.kind === ScopeKind.Manual)
    return false;
  if (outer.dependencies.length === 0) return true;
  const isPlain = scope.kind === ScopeKind.Expression && scope.lifted.length === 0;
  const readsFromOutside = scope.dependencies.every(
    ({ path }) => (path.definition?.position ?? Infinity) < outer.start,
  );
  return isPlain && areSame(scope.dependencies, outer.dependencies) && readsFromOutside;
}

function dropUnusedItemCaches(tree: ScopeTree): void {
  const used = new Set(tree.scopes.filter(isLive).map(({ frame }) => frame));
  // An inner list keeps its items in a slot of the outer list's item.
  for (const { frame, call } of tree.itemCaches.toReversed())
    if (used.has(frame)) used.add(call.frame);
  tree.itemCaches = tree.itemCaches.filter(({ frame }) => used.has(frame));
}

/**
 * Drops each guard that an enclosing one makes needless.
 *
 * Needs: dependencies. Cost: O(scopes + dependencies).
 */
export const mergeScopes = definePass({
  name: "mergeScopes",
  requires: ["scopes"],
  run(unit) {
    const tree = unit.get("scopes");
    for (let index = tree.scopes.length - 1; index >= 0; index--) {
      const scope = tree.scopes[index]!;
      const outer = isLive(scope) ? guardAround(scope) : null;
      if (outer === null) continue;
      // The outermost run caches a `return`.
      scope.returns = [];
      if (scope.kind !== ScopeKind.Run && invalidatesTogether(scope, outer))
        prune(scope, Pruned.Merged);
    }
    if (tree.itemCaches.length > 0) dropUnusedItemCaches(tree);
  },
});
