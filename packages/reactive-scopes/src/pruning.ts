import { Pruned, type Instruction, type Scope } from "@rote/hir";

export function isLive(scope: Scope): boolean {
  return scope.pruned === Pruned.No;
}

/** Takes a scope's guard away. The first reason given is the one that counts. */
export function prune(scope: Scope, reason: Pruned, culprit: Instruction | null = null): void {
  if (!isLive(scope)) return;
  scope.pruned = reason;
  scope.culprit = culprit;
}

export function contains(outer: Scope, inner: Scope): boolean {
  let scope: Scope | null = inner;
  while (scope !== null && scope !== outer) scope = scope.parent;
  return scope !== null;
}
