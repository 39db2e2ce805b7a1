import { Pruned, type Instruction, type Pruning, type Scope, type ScopeTree } from "@rote/hir";

/** A `Pruning` that a pass is still adding to. It starts as a copy of the one that the pass was given. */
export class Pruner implements Pruning {
  private readonly reasons: Pruned[];
  private readonly culprits: (Instruction | null)[];

  constructor({ scopes }: ScopeTree, earlier: Pruning | null = null) {
    this.reasons = scopes.map((scope) => earlier?.reasonOf(scope) ?? Pruned.No);
    this.culprits = scopes.map((scope) => earlier?.culpritOf(scope) ?? null);
  }

  /** Takes a scope's guard away. The first reason given is the one that counts. */
  prune(scope: Scope, reason: Pruned, culprit: Instruction | null = null): void {
    if (!this.isLive(scope)) return;
    this.reasons[scope.id] = reason;
    this.culprits[scope.id] = culprit;
  }

  /** Lets a call that runs in each render keep the identity of an equal result. */
  renew({ id }: Scope): void {
    this.reasons[id] = Pruned.Renewed;
  }

  isLive({ id }: Scope): boolean {
    return this.reasons[id] === Pruned.No;
  }

  nearestLive(scope: Scope | null): Scope | null {
    let at = scope;
    while (at !== null && !this.isLive(at)) at = at.parent;
    return at;
  }

  reasonOf({ id }: Scope): Pruned {
    return this.reasons[id]!;
  }

  culpritOf({ id }: Scope): Instruction | null {
    return this.culprits[id]!;
  }
}
