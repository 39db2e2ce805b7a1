import {
  NOTHING,
  Op,
  Pruned,
  ScopeKind,
  sourceOfRest,
  startOfPath,
  table,
  Trait,
  type ById,
  type Dependency,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import { areSame, minimize } from "./dependency-sets.js";
import { ExpressionParts } from "./expression-parts.js";
import type { Inputs } from "./guard-list.js";
import { pointOfExpression, type GuardPoint } from "./guard-points.js";
import type { Pruner } from "./pruning.js";
import type { Reads } from "./reads.js";
import { findRunInputs } from "./run-inputs.js";

type Given = Unit<
  | "hir"
  | "dominators"
  | "types"
  | "effects"
  | "ranges"
  | "removed"
  | "latches"
  | "traits"
  | "scopes"
>;

const NO_INPUTS: Inputs = { dependencies: NOTHING, lifted: NOTHING };

/**
 * Decides what each guard compares. For each part of an expression that is either
 * the variables that the part reads, or the part's own value, which is then *lifted*: evaluated
 * ahead of the guard. Lifting keeps guards short, and lets `a > 5` stay the same while `a` changes.
 */
export class ScopeInputs {
  private readonly parts: ExpressionParts;
  private readonly traits: ById<Trait>;
  private readonly pruner: Pruner;
  /** By the id of a scope. */
  private readonly inputs: Inputs[];

  constructor(
    private readonly reads: Reads,
    private readonly unit: Given,
  ) {
    this.parts = new ExpressionParts(reads.changes, reads.pruner, reads.trusted, unit);
    this.pruner = reads.pruner;
    this.inputs = table(unit.get("scopes").scopes.length, NO_INPUTS);
    this.traits = unit.get("traits");
  }

  /** Takes the scopes in their order, so that the inputs of those within one are known. */
  find(scope: Scope): Inputs {
    const inputs = this.inputsOf(scope);
    if (this.pruner.isLive(scope) && scope.kind !== ScopeKind.Run) this.parts.noteGuard(scope.root);
    return (this.inputs[scope.id] = inputs);
  }

  private inputsOf(scope: Scope): Inputs {
    switch (scope.kind) {
      case ScopeKind.Expression:
        return this.decide(scope);
      case ScopeKind.Run:
        return findRunInputs(scope, this.reads, this.unit);
      case ScopeKind.Rest:
        return { dependencies: NOTHING, lifted: [sourceOfRest(scope.root)!] };
      // It compares the user's own list.
      case ScopeKind.Manual:
        return NO_INPUTS;
    }
  }

  /** The inputs of a part that is new whenever its own guard misses. */
  private freshInputsAt(part: Instruction): Inputs | null {
    const scope = this.parts.freshScopeAt(part);
    return scope && this.inputs[scope.id]!;
  }

  /**
   * Calls keep their order, so lifting one lifts all those before it, or is refused. A hook does not
   * go ahead of a read that may throw either.
   */
  private keepOrder(parts: readonly Instruction[], lifted: Set<Instruction>, scope: Scope): void {
    const waiting: Instruction[] = [];
    const lastHook =
      parts.findLast(({ id }) => this.traits[id]! & (Trait.Hook | Trait.Reruns))?.id ?? -1;
    let isBlocked = false;
    for (const part of parts) {
      const ordered = part.id < lastHook ? Trait.Calls | Trait.Reads : Trait.Calls;
      if ((this.traits[part.id]! & ordered) === 0 || this.parts.isEarly(part)) continue;
      if (!lifted.has(part)) {
        isBlocked ||= !this.parts.canLift(part);
        waiting.push(part);
      } else if (isBlocked) {
        lifted.delete(part);
        if (this.parts.mustLift(part)) this.refuse(scope, part);
      } else for (const earlier of waiting.splice(0)) lifted.add(earlier);
    }
  }

  /** The part has to run on a hit too, and cannot go ahead of the guard. */
  private refuse(scope: Scope, part: Instruction): void {
    this.pruner.prune(
      scope,
      this.traits[part.id]! & Trait.Reruns ? Pruned.Reruns : Pruned.Hook,
      part,
    );
  }

  private pointOf(
    scope: Scope,
    parts: readonly Instruction[],
    lifted: Set<Instruction>,
  ): GuardPoint {
    const call = parts.find((part) => this.traits[part.id]! & Trait.Calls && !lifted.has(part));
    return pointOfExpression(scope, this.parts.startOf(scope), call, this.unit);
  }

  private readParts(
    point: GuardPoint,
    parts: readonly Instruction[],
    lifted: Set<Instruction>,
  ): Dependency[] {
    const dependencies: Dependency[] = [];
    for (const part of parts) {
      if (lifted.has(part)) continue;
      const inner = part === point.scope.root ? null : this.freshInputsAt(part);
      if (inner === null || inner.lifted.length > 0)
        this.reads.collect(part.first, part.id + 1, point, dependencies);
      else
        for (const dependency of inner.dependencies)
          this.reads.inherit(dependency, point, dependencies);
    }
    this.reads.collectRechecks(point, lifted, dependencies);
    return minimize(dependencies, this.unit);
  }

  /** A closure or a path has no parts. */
  private decideAsWhole(scope: Scope): Inputs {
    const point = pointOfExpression(scope, this.parts.startOf(scope), undefined, this.unit);
    return { dependencies: this.readParts(point, [scope.root], new Set()), lifted: NOTHING };
  }

  private decide(scope: Scope): Inputs {
    const { root } = scope;
    if (root.op === Op.Function || startOfPath(root).op === Op.Load)
      return this.decideAsWhole(scope);
    const parts: Instruction[] = [];
    this.parts.list(root, scope, parts);
    const lifted = new Set<Instruction>();
    let hookParts = 0;
    for (const part of parts) {
      if (this.parts.isEarly(part)) lifted.add(part);
      else if (this.parts.mustLift(part)) {
        if (this.parts.canLift(part) && part.op !== Op.Function) lifted.add(part);
        else this.refuse(scope, part);
      } else if (this.parts.wantsLift(part, this.freshInputsAt(part)) && this.parts.canLift(part))
        lifted.add(part);
      if (this.traits[part.id]! & Trait.Hook) hookParts++;
    }
    if (this.traits[root.id]! & Trait.Hook && (hookParts === 0 || root.op === Op.Call))
      this.pruner.prune(scope, Pruned.Hook, root);
    if (!this.pruner.isLive(scope)) return NO_INPUTS;
    const merged = lifted.size === 0 ? this.mergeChildren(scope, parts) : null;
    if (merged !== null) return merged;

    // A short list of inputs is cheaper to repeat than a temporary is to declare.
    for (const part of parts) {
      const count = this.freshInputsAt(part)?.dependencies.length ?? 0;
      if (count > 1 && this.parts.canLift(part)) lifted.add(part);
    }
    this.keepOrder(parts, lifted, scope);
    const dependencies = this.readParts(this.pointOf(scope, parts, lifted), parts, lifted);
    const inputs = { dependencies, lifted: parts.filter((part) => lifted.has(part)) };
    return this.pruner.isLive(scope) ? this.absorbOnlyChild(inputs) : NO_INPUTS;
  }

  /** Tries the guard with nothing lifted. That is best if it makes a nested guard needless. */
  private mergeChildren(scope: Scope, parts: readonly Instruction[]): Inputs | null {
    const lifted = new Set<Instruction>();
    const dependencies = this.readParts(this.pointOf(scope, parts, lifted), parts, lifted);
    if (!this.pruner.isLive(scope)) return NO_INPUTS;
    let isSettled = true;
    let hasMerged = false;
    for (const part of parts) {
      const inner = this.freshInputsAt(part);
      if (inner === null) continue;
      if (inner.lifted.length === 0 && areSame(inner.dependencies, dependencies)) {
        this.pruner.prune(this.parts.freshScopeAt(part)!, Pruned.Merged);
        hasMerged = true;
      } else if (inner.dependencies.length > 1) isSettled = false;
    }
    return hasMerged || isSettled ? { dependencies, lifted: NOTHING } : null;
  }

  /** A guard that misses exactly when its one lifted part's does can take that guard's place. */
  private absorbOnlyChild(inputs: Inputs): Inputs {
    const { lifted, dependencies } = inputs;
    const inner = lifted.length === 1 ? this.freshInputsAt(lifted[0]!) : null;
    if (inner === null) return inputs;
    const combined = minimize([...inner.dependencies, ...dependencies], this.unit);
    if (!areSame(combined, inner.dependencies)) return inputs;
    this.pruner.prune(this.parts.freshScopeAt(lifted[0]!)!, Pruned.Merged);
    return { dependencies: combined, lifted: inner.lifted };
  }
}
