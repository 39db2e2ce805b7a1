import type { Pruning, Scope } from "@rote/hir";

/** Whether `inner` is `outer`, or lies within it. */
export function contains(outer: Scope, inner: Scope): boolean {
  let scope: Scope | null = inner;
  while (scope !== null && scope !== outer) scope = scope.parent;
  return scope !== null;
}

/** The innermost guarded scope around one, in the same cache. */
export function guardAround({ parent, items }: Scope, pruning: Pruning): Scope | null {
  const outer = pruning.nearestLive(parent);
  return outer?.items === items ? outer : null;
}
