import { isLive, Pruned, type Instruction, type Scope } from "@rote/hir";

/** Takes a scope's guard away. The first reason given is the one that counts. */
export function prune(scope: Scope, reason: Pruned, culprit: Instruction | null = null): void {
  if (!isLive(scope)) return;
  scope.pruned = reason;
  scope.culprit = culprit;
}

/** Whether `inner` is `outer`, or lies within it. */
export function contains(outer: Scope, inner: Scope): boolean {
  let scope: Scope | null = inner;
  while (scope !== null && scope !== outer) scope = scope.parent;
  return scope !== null;
}
