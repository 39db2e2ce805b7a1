import {
  isLive,
  Op,
  Pruned,
  ScopeKind,
  type ById,
  type Dependency,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import { areSame, minimize } from "./dependency-sets.js";
import { ExpressionParts } from "./expression-parts.js";
import { prune } from "./pruning.js";
import type { Reads } from "./reads.js";
import { siteOfExpression, type Site } from "./sites.js";
import { Trait } from "./traits.js";

/**
 * Decides what the guard of an expression compares. For each part of the expression that is either
 * the variables that the part reads, or the part's own value, which is then *lifted*: evaluated
 * ahead of the guard. Lifting keeps guards short, and lets `a > 5` stay the same while `a` changes.
 */
export class ExpressionInputs {
  private readonly parts: ExpressionParts;
  private readonly traits: ById<Trait>;

  constructor(
    private readonly reads: Reads,
    private readonly unit: Unit,
  ) {
    this.parts = new ExpressionParts(reads.changes, unit);
    this.traits = unit.get("traits");
  }

  find(scope: Scope): void {
    if (scope.kind === ScopeKind.Expression) this.decide(scope);
    if (isLive(scope)) this.parts.noteGuard(scope.root);
  }

  /** Calls keep their order, so lifting one lifts all those before it, or is refused. */
  private keepOrder(parts: readonly Instruction[], lifted: Set<Instruction>, scope: Scope): void {
    const waiting: Instruction[] = [];
    let isBlocked = false;
    for (const part of parts) {
      if ((this.traits[part.id]! & Trait.Calls) === 0 || this.parts.isEarly(part)) continue;
      if (!lifted.has(part)) {
        isBlocked ||= !this.parts.canLift(part);
        waiting.push(part);
      } else if (isBlocked) {
        lifted.delete(part);
        if (this.parts.mustLift(part)) prune(scope, Pruned.Hook, part);
      } else for (const earlier of waiting.splice(0)) lifted.add(earlier);
    }
  }

  private siteOf(scope: Scope, parts: readonly Instruction[], lifted: Set<Instruction>): Site {
    const call = parts.find((part) => this.traits[part.id]! & Trait.Calls && !lifted.has(part));
    return siteOfExpression(scope, this.parts.startOf(scope), call, this.unit);
  }

  private readParts(
    site: Site,
    parts: readonly Instruction[],
    lifted: Set<Instruction>,
  ): Dependency[] {
    const dependencies: Dependency[] = [];
    for (const part of parts) {
      if (lifted.has(part)) continue;
      const inner = part === site.scope.root ? null : this.parts.freshScopeAt(part);
      if (inner === null || inner.lifted.length > 0)
        this.reads.collect(part.first, part.id + 1, site, dependencies);
      else
        for (const dependency of inner.dependencies)
          this.reads.inherit(dependency, site, dependencies);
    }
    return minimize(dependencies);
  }

  private decideForClosure(scope: Scope): void {
    const { start, end } = scope;
    const dependencies: Dependency[] = [];
    this.reads.collect(
      start,
      end,
      siteOfExpression(scope, this.parts.startOf(scope), undefined, this.unit),
      dependencies,
    );
    scope.dependencies = minimize(dependencies);
  }

  private decide(scope: Scope): void {
    const { root } = scope;
    if (root.op === Op.Function) return this.decideForClosure(scope);
    const parts: Instruction[] = [];
    this.parts.list(root, scope, parts);
    const lifted = new Set<Instruction>();
    let hookParts = 0;
    for (const part of parts) {
      if (this.parts.isEarly(part)) lifted.add(part);
      else if (this.parts.mustLift(part)) {
        if (this.parts.canLift(part) && part.op !== Op.Function) lifted.add(part);
        else prune(scope, Pruned.Hook, part);
      } else if (this.parts.wantsLift(part) && this.parts.canLift(part)) lifted.add(part);
      if (this.traits[part.id]! & Trait.Hook) hookParts++;
    }
    if (this.traits[root.id]! & Trait.Hook && (hookParts === 0 || root.op === Op.Call))
      prune(scope, Pruned.Hook, root);
    if (!isLive(scope)) return;
    if (lifted.size === 0 && this.mergeChildren(scope, parts)) return;

    // A short list of inputs is cheaper to repeat than a temporary is to declare.
    for (const part of parts) {
      const count = this.parts.freshScopeAt(part)?.dependencies.length ?? 0;
      if (count > 1 && this.parts.canLift(part)) lifted.add(part);
    }
    this.keepOrder(parts, lifted, scope);
    scope.dependencies = this.readParts(this.siteOf(scope, parts, lifted), parts, lifted);
    scope.lifted = parts.filter((part) => lifted.has(part));
    if (isLive(scope)) this.absorbOnlyChild(scope);
  }

  /** Tries the guard with nothing lifted. That is best if it makes a nested guard needless. */
  private mergeChildren(scope: Scope, parts: readonly Instruction[]): boolean {
    const lifted = new Set<Instruction>();
    const dependencies = this.readParts(this.siteOf(scope, parts, lifted), parts, lifted);
    if (!isLive(scope)) return true;
    scope.dependencies = dependencies;
    let isSettled = true;
    let hasMerged = false;
    for (const part of parts) {
      const inner = this.parts.freshScopeAt(part);
      if (inner === null) continue;
      if (inner.lifted.length === 0 && areSame(inner.dependencies, dependencies)) {
        prune(inner, Pruned.Merged);
        hasMerged = true;
      } else if (inner.dependencies.length > 1) isSettled = false;
    }
    return hasMerged || isSettled;
  }

  /** A guard that misses exactly when its one lifted part's does can take that guard's place. */
  private absorbOnlyChild(scope: Scope): void {
    const inner = scope.lifted.length === 1 ? this.parts.freshScopeAt(scope.lifted[0]!) : null;
    if (inner === null) return;
    const combined = minimize([...inner.dependencies, ...scope.dependencies]);
    if (!areSame(combined, inner.dependencies)) return;
    scope.dependencies = inner.dependencies;
    scope.lifted = inner.lifted;
    prune(inner, Pruned.Merged);
  }
}
