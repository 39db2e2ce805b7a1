import { intervalText } from "./print-values.js";
import { ScopeKind, type Pruning, type Scope, type ScopeTree } from "./scopes.js";
import type { HirFunction } from "./structure.js";
import type { Complain } from "./verify-graph.js";

function verifyScope(fn: HirFunction, scope: Scope, complain: Complain): void {
  const { start, end, parent, first, last } = scope;
  const name = `the scope ${intervalText(scope)}`;
  if (start >= end || start < 0 || end > fn.bodySize) complain(`${name} has no valid range`);
  if (parent !== null && (start < parent.start || end > parent.end)) {
    complain(`${name} lies outside its parent ${intervalText(parent)}`);
  }
  if (scope.kind === ScopeKind.Run && (first.list !== last.list || first.index > last.index)) {
    complain(`${name} is not a run of one list's statements`);
  }
}

/** Guards nest as the code does: two never overlap in part. */
export function verifyScopes(
  fn: HirFunction,
  { scopes }: ScopeTree,
  pruning: Pruning,
  complain: Complain,
): void {
  const guards = scopes.filter((scope) => pruning.isLive(scope));
  const open: Scope[] = [];
  for (const scope of guards.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    verifyScope(fn, scope, complain);
    while (open.length > 0 && open.at(-1)!.end <= scope.start) open.pop();
    const outer = open.at(-1);
    // What a run leaves of its last statement starts before the run ends.
    const isLeftBehind = outer?.temporaries[0]?.statement === scope.root.statement;
    if (outer !== undefined && scope.end > outer.end && !isLeftBehind) {
      complain(`the scopes ${intervalText(outer)} and ${intervalText(scope)} overlap`);
    }
    open.push(scope);
  }
}
