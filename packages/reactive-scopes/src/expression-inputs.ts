import {
  childrenOf,
  Flag,
  isNewObject,
  Op,
  Pruned,
  ScopeKind,
  table,
  type ById,
  type Dependency,
  type Instruction,
  type Scope,
  type Statement,
  type Types,
  type Unit,
} from "@rote/hir";
import { areSame, minimize } from "./dependency-sets.js";
import { contains, isLive, prune } from "./pruning.js";
import type { Reads, Site } from "./reads.js";
import { firstCall, ownInstruction } from "./run-inputs.js";
import { Trait } from "./traits.js";

/** Operators whose result changes whenever an operand does, so that comparing it gains nothing. */
const KEEPS_DIFFERENCES = new Set(["+", "-", "*", "/"]);

/**
 * Decides what the guard of an expression compares. For each part of the expression that is either
 * the variables that the part reads, or the part's own value, which is then *lifted*: evaluated
 * ahead of the guard. Lifting keeps guards short, and lets `a > 5` stay the same while `a` changes.
 */
export class ExpressionInputs {
  private readonly instructions: readonly Instruction[];
  private readonly traits: ById<Trait>;
  private readonly types: Types;
  private readonly ownerOf: ById<Scope | null>;
  private readonly holdsGuard: boolean[];
  /** The operands that a run evaluates ahead of their statement, and the expressions around them. */
  private readonly early = new Map<Instruction, Scope>();
  private readonly splitBy = new Map<Statement, Scope>();
  private readonly holdsEarly = new Set<Instruction>();

  constructor(
    private readonly reads: Reads,
    private readonly unit: Unit,
  ) {
    const { scopes, ownerOf } = unit.get("scopes");
    this.instructions = unit.get("hir").instructions;
    this.traits = unit.get("traits");
    this.types = unit.get("types");
    this.ownerOf = ownerOf;
    this.holdsGuard = table(this.instructions.length, false);
    for (const run of scopes) {
      for (const temporary of run.temporaries) {
        this.early.set(temporary, run);
        this.splitBy.set(run.last, run);
        for (let at = temporary.parent; at !== null; at = at.parent) this.holdsEarly.add(at);
      }
    }
  }

  find(scope: Scope): void {
    const { root } = scope;
    if (scope.kind === ScopeKind.Expression) this.decide(scope);
    if (!isLive(scope)) return;
    for (
      let at: Instruction | null = root;
      at !== null && !this.holdsGuard[at.id];
      at = at.parent
    ) {
      this.holdsGuard[at.id] = true;
    }
  }

  private scopeAt(value: Instruction): Scope | null {
    const scope = this.ownerOf[value.id] ?? null;
    return scope !== null && scope.root === value && scope.kind !== ScopeKind.Run ? scope : null;
  }

  private isEarly(value: Instruction): boolean {
    const run = this.early.size === 0 ? undefined : this.early.get(value);
    return run !== undefined && isLive(run);
  }

  /** Lists the parts of an expression in evaluation order, looking into those that only hold others. */
  private listParts(expression: Instruction, scope: Scope, parts: Instruction[]): void {
    for (const child of childrenOf(expression, this.instructions)) {
      const { op } = child;
      if (op === Op.Constant || op === Op.Global || op === Op.Branch) continue;
      const inner = this.scopeAt(child);
      const isHolder =
        op === Op.Jsx ||
        op === Op.Object ||
        op === Op.Array ||
        op === Op.Spread ||
        op === Op.Iterate;
      if (
        !isHolder ||
        child.has(Flag.Conditional) ||
        this.isEarly(child) ||
        (inner !== null && isLive(inner))
      ) {
        parts.push(child);
      } else if (
        inner?.pruned === Pruned.AlwaysInvalidates ||
        inner?.pruned === Pruned.DeclaredLater
      ) {
        prune(scope, inner.pruned, inner.culprit);
      } else this.listParts(child, scope, parts);
    }
  }

  /** The guard of a part that is new whenever that guard misses. */
  private freshScopeAt(part: Instruction): Scope | null {
    const scope = this.scopeAt(part);
    if (
      scope === null ||
      !isLive(scope) ||
      scope.kind !== ScopeKind.Expression ||
      this.isEarly(part)
    )
      return null;
    return isNewObject(part, this.types) && !part.has(Flag.Conditional) ? scope : null;
  }

  private canLift(part: Instruction): boolean {
    const isMutated =
      this.unit.get("ranges").groupOf[part.id] !== null && this.scopeAt(part)?.pruned !== Pruned.No;
    return part.has(Flag.Expression) && !part.has(Flag.Conditional) && !isMutated;
  }

  /** Whether the part's value can stay the same while what it reads changes. */
  private losesDifferences(part: Instruction): boolean {
    switch (part.op) {
      case Op.Binary:
        return !KEEPS_DIFFERENCES.has(part.name);
      case Op.Unary:
        return part.name === "!" || part.name === "typeof";
      case Op.Select:
      case Op.Index:
        return true;
      case Op.Call:
      case Op.MethodCall:
        return (
          this.types.signatureOf(part) !== null && !this.unit.get("effects").allocates[part.id]
        );
      default:
        return false;
    }
  }

  private mustLift(part: Instruction): boolean {
    return (
      (this.traits[part.id]! & Trait.Hook) !== 0 ||
      (this.early.size > 0 && this.holdsEarly.has(part))
    );
  }

  private wantsLift(part: Instruction): boolean {
    if (!this.reads.changes[part.id] || this.unit.get("removed")[part.id]) return false;
    const fresh = this.freshScopeAt(part);
    if (fresh !== null) return fresh.lifted.length > 0;
    return (
      this.holdsGuard[part.id]! ||
      this.losesDifferences(part) ||
      this.scopeAt(part)?.pruned === Pruned.AlwaysInvalidates
    );
  }

  /** Calls keep their order, so lifting one lifts all those before it, or is refused. */
  private keepOrder(parts: readonly Instruction[], lifted: Set<Instruction>, scope: Scope): void {
    const waiting: Instruction[] = [];
    let isBlocked = false;
    for (const part of parts) {
      if ((this.traits[part.id]! & Trait.Calls) === 0 || this.isEarly(part)) continue;
      if (!lifted.has(part)) {
        isBlocked ||= !this.canLift(part);
        waiting.push(part);
      } else if (isBlocked) {
        lifted.delete(part);
        if (this.mustLift(part)) prune(scope, Pruned.Hook, part);
      } else for (const earlier of waiting.splice(0)) lifted.add(earlier);
    }
  }

  private siteOf(scope: Scope, parts: readonly Instruction[], lifted: Set<Instruction>): Site {
    const { root } = scope;
    let { start } = scope;
    // What a run leaves of its last statement is evaluated once the run has ended.
    const run = this.splitBy.size === 0 ? undefined : this.splitBy.get(root.statement);
    if (run !== undefined && isLive(run) && !contains(run, scope)) start = Math.max(start, run.end);
    const call = parts.find((part) => this.traits[part.id]! & Trait.Calls && !lifted.has(part));
    if (call === undefined) {
      return {
        scope,
        start,
        block: root.block,
        provenUntil: root.op === Op.MethodCall ? root.id + 1 : root.id,
      };
    }
    const anchor = call.has(Flag.Conditional) ? root : call;
    const { block } = ownInstruction(anchor.first, scope, this.unit);
    return {
      scope,
      start,
      block,
      provenUntil: firstCall(anchor.first, root.id, scope, this.unit) + 1,
    };
  }

  private readParts(
    site: Site,
    parts: readonly Instruction[],
    lifted: Set<Instruction>,
  ): Dependency[] {
    const dependencies: Dependency[] = [];
    for (const part of parts) {
      if (lifted.has(part)) continue;
      const inner = part === site.scope.root ? null : this.freshScopeAt(part);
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
    this.reads.collect(start, end, this.siteOf(scope, [], new Set()), dependencies);
    scope.dependencies = minimize(dependencies);
  }

  private decide(scope: Scope): void {
    const { root } = scope;
    if (root.op === Op.Function) return this.decideForClosure(scope);
    const parts: Instruction[] = [];
    this.listParts(root, scope, parts);
    const lifted = new Set<Instruction>();
    let hookParts = 0;
    for (const part of parts) {
      if (this.isEarly(part)) lifted.add(part);
      else if (this.mustLift(part)) {
        if (this.canLift(part) && part.op !== Op.Function) lifted.add(part);
        else prune(scope, Pruned.Hook, part);
      } else if (this.wantsLift(part) && this.canLift(part)) lifted.add(part);
      if (this.traits[part.id]! & Trait.Hook) hookParts++;
    }
    if (this.traits[root.id]! & Trait.Hook && (hookParts === 0 || root.op === Op.Call))
      prune(scope, Pruned.Hook, root);
    if (!isLive(scope)) return;
    if (lifted.size === 0 && this.mergeChildren(scope, parts)) return;

    // A short list of inputs is cheaper to repeat than a temporary is to declare.
    for (const part of parts) {
      const count = this.freshScopeAt(part)?.dependencies.length ?? 0;
      if (count > 1 && this.canLift(part)) lifted.add(part);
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
      const inner = this.freshScopeAt(part);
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
    const inner = scope.lifted.length === 1 ? this.freshScopeAt(scope.lifted[0]!) : null;
    if (
      inner === null ||
      !areSame(minimize([...inner.dependencies, ...scope.dependencies]), inner.dependencies)
    )
      return;
    scope.dependencies = inner.dependencies;
    scope.lifted = inner.lifted;
    prune(inner, Pruned.Merged);
  }
}
