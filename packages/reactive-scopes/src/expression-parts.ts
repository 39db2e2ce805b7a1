import {
  childrenOf,
  Flag,
  isCall,
  isCallOrNew,
  isNewObject,
  isReplaceable,
  mayCoerceObject,
  Op,
  outerDefinitionOf,
  Pruned,
  ScopeKind,
  table,
  Trait,
  type ById,
  type Instruction,
  type Scope,
  type Statement,
  type Types,
  type Unit,
} from "@rote/hir";
import { formatsText, printsObject } from "@rote/knowledge";
import type { Inputs } from "./guard-list.js";
import { contains } from "./nesting.js";
import type { Pruner } from "./pruning.js";
import type { TrustedCalls } from "./trusted-calls.js";

type Given = Unit<
  "hir" | "types" | "effects" | "ranges" | "removed" | "latches" | "traits" | "scopes"
>;

/** Operators whose result changes whenever an operand does, so that comparing it gains nothing. */
const KEEPS_DIFFERENCES = new Set(["+", "-", "*", "/"]);

/** The expressions that only hold others, so that their parts count as those of their parent. */
function isHolder({ op }: Instruction): boolean {
  return (
    op === Op.Jsx || op === Op.Object || op === Op.Array || op === Op.Spread || op === Op.Iterate
  );
}

/** Splits an expression into parts, and says which of them can, must or should go ahead of its guard. */
export class ExpressionParts {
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
    private readonly changes: ById<boolean>,
    private readonly pruner: Pruner,
    private readonly trusted: TrustedCalls,
    private readonly unit: Given,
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

  /** Takes each expression that keeps its guard, inner ones first. */
  noteGuard(root: Instruction): void {
    let at: Instruction | null = root;
    for (; at !== null && !this.holdsGuard[at.id]; at = at.parent) this.holdsGuard[at.id] = true;
  }

  /** Where a guard stands. What a run leaves of its last statement is evaluated once the run has ended. */
  startOf(scope: Scope): number {
    const run = this.splitBy.size === 0 ? undefined : this.splitBy.get(scope.root.statement);
    const followsRun = run !== undefined && this.pruner.isLive(run) && !contains(run, scope);
    return followsRun ? Math.max(scope.start, run.end) : scope.start;
  }

  private scopeAt(value: Instruction): Scope | null {
    const scope = this.ownerOf[value.id] ?? null;
    return scope !== null && scope.root === value && scope.kind !== ScopeKind.Run ? scope : null;
  }

  /** Why the value has no guard of its own; null if it has no scope either. */
  private prunedAt(value: Instruction): Pruned | null {
    const scope = this.scopeAt(value);
    return scope && this.pruner.reasonOf(scope);
  }

  /** Whether a run has already evaluated it, ahead of its statement. */
  isEarly(value: Instruction): boolean {
    const run = this.early.size === 0 ? undefined : this.early.get(value);
    return run !== undefined && this.pruner.isLive(run);
  }

  /** Lists the parts of an expression in evaluation order, looking into those that only hold others. */
  list(expression: Instruction, scope: Scope, parts: Instruction[]): void {
    for (const child of childrenOf(expression, this.instructions)) {
      const { op } = child;
      if (op === Op.Constant || op === Op.Branch) continue;
      if (
        op === Op.Global &&
        (this.traits[child.id]! & Trait.Reruns) === 0 &&
        !this.changes[child.id]
      )
        continue;

      const reason = this.prunedAt(child);
      // An element or a closure that reruns is new each time.
      if (
        reason === Pruned.Reruns &&
        !isCall(child) &&
        op !== Op.Select &&
        !child.has(Flag.Conditional)
      ) {
        this.pruner.prune(scope, reason, child);
      } else if (
        !isHolder(child) ||
        child.has(Flag.Conditional) ||
        this.isEarly(child) ||
        reason === Pruned.No
      ) {
        parts.push(child);
      } else if (reason === Pruned.AlwaysInvalidates || reason === Pruned.DeclaredLater) {
        this.pruner.prune(scope, reason, this.pruner.culpritOf(this.scopeAt(child)!));
      } else this.list(child, scope, parts);
    }
  }

  /** The guard of a part that is new whenever that guard misses. */
  freshScopeAt(part: Instruction): Scope | null {
    const scope = this.scopeAt(part);
    if (
      scope?.kind !== ScopeKind.Expression ||
      scope.isSteady ||
      !this.pruner.isLive(scope) ||
      this.isEarly(part)
    )
      return null;
    return isNewObject(part, this.types) && !part.has(Flag.Conditional) ? scope : null;
  }

  canLift(part: Instruction): boolean {
    const group = this.unit.get("ranges").groupOf[part.id] ?? null;
    // `t("count", { n })` may change its argument, but takes that along.
    const isMutated =
      group !== null &&
      this.prunedAt(part) !== Pruned.No &&
      (group.start < part.first || group.end > part.id + 1);
    return isReplaceable(part) && !part.has(Flag.Conditional) && !isMutated;
  }

  private isInItem(part: Instruction): boolean {
    return Boolean(this.unit.get("scopes").cacheAt(part));
  }

  /** Such a call runs again only for an item that has changed, so comparing its result gains little. */
  private readsOnlyItem(call: Instruction): boolean {
    const { frame, body } = this.unit.get("scopes").cacheAt(call)!;
    const start = body.parent?.start ?? frame.start;
    return this.instructions
      .slice(call.first, call.id)
      .every(
        ({ op, id, operands }) =>
          (op !== Op.Load && op !== Op.Capture) ||
          !this.changes[id] ||
          outerDefinitionOf(operands[0] ?? call).position >= start,
      );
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
        // In a list's item it runs again for each new array, and should not take the element with it.
        if (part.op === Op.MethodCall && printsObject(part.name)) return true;
        if (this.types.signatureOf(part)?.isUserCode !== false)
          return this.isInItem(part) && (this.trusted.has(part) || !this.readsOnlyItem(part));
        return !this.unit.get("effects").allocates[part.id] && !formatsText(part.name);
      default:
        return false;
    }
  }

  /** A hook has to run on a hit too, and what a run has evaluated cannot be evaluated again. */
  mustLift(part: Instruction): boolean {
    return (
      (this.traits[part.id]! & (Trait.Hook | Trait.Reruns)) !== 0 ||
      (this.early.size > 0 && this.holdsEarly.has(part))
    );
  }

  /** `fresh` has the inputs of the part's own guard, if the part is new whenever that misses. */
  wantsLift(part: Instruction, fresh: Inputs | null): boolean {
    const mayChange = this.changes[part.id] || (this.isInItem(part) && isCallOrNew(part));
    if (!mayChange || this.unit.get("removed")[part.id]) return false;
    if (fresh !== null) return fresh.lifted.length > 0;
    if (this.unit.get("latches").relays.has(part)) return true;
    return (
      this.holdsGuard[part.id]! ||
      this.losesDifferences(part) ||
      mayCoerceObject(part, this.types) ||
      this.prunedAt(part) === Pruned.AlwaysInvalidates
    );
  }
}
