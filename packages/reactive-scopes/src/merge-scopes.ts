import { definePass, Pruned, ScopeKind, table, type Guard } from "@rote/hir";
import { areSame } from "./dependency-sets.js";
import { listGuards } from "./guard-list.js";
import { guardAround } from "./nesting.js";
import { Pruner } from "./pruning.js";

/** Whether the guard around another misses only when that one would. */
function invalidatesTogether({ scope, lifted, dependencies }: Guard, outer: Guard): boolean {
  const isManual = outer.scope.kind === ScopeKind.Manual || scope.kind === ScopeKind.Manual;
  if (outer.lifted.length > 0 || isManual || scope.kind === ScopeKind.Run) return false;
  if (outer.dependencies.length === 0) return true;
  if (scope.isSteady) return false;
  const isPlain = scope.kind === ScopeKind.Expression && lifted.length === 0;
  const readsFromOutside = dependencies.every(
    ({ path }) => (path.definition?.position ?? Infinity) < outer.scope.start,
  );
  return isPlain && areSame(dependencies, outer.dependencies) && readsFromOutside;
}

/**
 * Drops each guard that an enclosing one makes needless.
 *
 * Needs: guards. Cost: O(scopes + dependencies).
 */
export const mergeScopes = definePass({
  name: "mergeScopes",
  requires: ["scopes", "guards"],
  provides: ["guards"],
  run(unit) {
    const tree = unit.get("scopes");
    const { list, renewals, pruning } = unit.get("guards");
    const pruner = new Pruner(tree, pruning);
    const guardOf = table<Guard | null>(tree.scopes.length, null);
    for (const guard of list.toReversed()) {
      const { scope } = guard;
      guardOf[scope.id] = guard;
      const outer = guardAround(scope, pruner);
      if (outer !== null && invalidatesTogether(guard, guardOf[outer.id]!))
        pruner.prune(scope, Pruned.Merged);
    }
    return { guards: listGuards(list, renewals, pruner, unit) };
  },
});
