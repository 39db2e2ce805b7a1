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
