import {
  CHILD_KEY,
  definePass,
  Flag,
  HookKind,
  isCall,
  isCallOrNew,
  isParameterList,
  Op,
  Pruned,
  ScopeKind,
  table,
  Use,
  type ById,
  type Instruction,
  type Interval,
  type Scope,
  type Types,
  type Unit,
} from "@rote/hir";
import { isUnguardedCall } from "./cost.js";
import { isComparedByIdentity } from "./identities.js";
import { Pruner } from "./pruning.js";

type Given = Unit<"hir" | "uses" | "types" | "ranges" | "scopes">;

/** Goes backward from what React receives, so that each value's users come before it. */
class Escapes {
  private readonly values: boolean[];
  /** The values that React gets only as a part of a text or a sum. */
  private readonly shown: boolean[];
  private readonly variables: boolean[];
  private readonly types: Types;
  private readonly groupOf: ById<Interval | null>;

  constructor(
    private readonly pruner: Pruner,
    private readonly unit: Given,
  ) {
    const { schedule, variables } = unit.get("hir");
    this.types = unit.get("types");
    this.groupOf = unit.get("ranges").groupOf;
    this.values = table(schedule.length, false);
    this.shown = table(schedule.length, false);
    this.variables = table(variables.length, false);
  }

  prune(): void {
    const { schedule, frames } = this.unit.get("hir");
    const { scopes, itemCaches, ownerOf } = this.unit.get("scopes");
    const renders = table(frames.length, false);
    renders[0] = true;
    for (const { frame } of itemCaches) renders[frame.id] = true;

    let next = scopes.length - 1;
    for (let at = schedule.length - 1; at >= 0; at--) {
      const instruction = schedule[at]!;
      while (next >= 0 && scopes[next]!.end > instruction.position) this.decide(scopes[next--]!);
      if (instruction.op !== Op.Capture && !renders[instruction.frame.id]) continue;
      if (this.isNeeded(instruction, ownerOf[instruction.id] ?? null))
        this.markOperands(instruction);
      else if (this.values[instruction.id] || this.shown[instruction.id]) {
        for (const { id } of instruction.operands) this.shown[id] = true;
      }
    }
  }

  private decide(scope: Scope): void {
    const { root, kind, costly, outputs, temporaries, returns } = scope;
    if (kind === ScopeKind.Manual) return;
    if (this.pruner.reasonOf(scope) === Pruned.Reruns) {
      if (kind === ScopeKind.Expression && this.isWorthRenewing(root, costly))
        this.pruner.renew(scope);
      return;
    }
    const isWanted =
      kind === ScopeKind.Run
        ? returns.length > 0 ||
          outputs.some(({ id }) => costly || this.variables[id]) ||
          temporaries.some(({ id }) => costly || this.values[id])
        : (costly && !root.has(Flag.Unused)) || this.isIdentitySeen(root) || this.isShownCall(root);
    if (!isWanted) this.pruner.prune(scope, Pruned.NonEscaping);
  }

  /** Nothing says how costly a package's function is, whatever the type of its result. */
  private isShownCall(value: Instruction): boolean {
    const { op, id } = value;
    const isUnknown = op === Op.Call && this.types.signatureOf(value) === null;
    return (
      (isUnknown || isUnguardedCall(value, this.types)) && (this.values[id]! || this.shown[id]!)
    );
  }

  /** What a host element is given by unseen code is mostly text. */
  private isWorthRenewing(value: Instruction, isList: boolean): boolean {
    const call = value.op === Op.Select ? value.operands[0]! : value;
    if (
      !isCall(call) ||
      !this.isIdentitySeen(value) ||
      !value.has(Flag.Expression) ||
      isComparedByIdentity(value, this.unit)
    )
      return false;
    let { parent } = value;
    while (parent?.op === Op.Select || parent?.op === Op.Spread) parent = parent.parent;
    if (parent?.op === Op.Property || isParameterList(value.statement)) return false;
    if (isList) return true;
    // What is taken apart at once needs no identity, nor what a component returns.
    const [user] = this.unit.get("uses").of(value);
    if (
      user?.has(Flag.Pattern) ||
      (user?.op === Op.Return && this.unit.target.kind === "component")
    )
      return false;
    return parent?.op !== Op.Jsx || (parent.name === "" && value.key !== CHILD_KEY);
  }

  private isIdentitySeen(value: Instruction): boolean {
    return this.values[value.id]! && !this.types.seemsPrimitive(value);
  }

  /** A guard's inputs have to be stable too, even if they reach React in no other way. */
  private isNeeded(instruction: Instruction, owner: Scope | null): boolean {
    const { op, id } = instruction;
    if (op === Op.Binary || op === Op.Unary || op === Op.Template || op === Op.Branch) return false;
    if (this.values[id] || op === Op.Return) return true;
    const isCall = isCallOrNew(instruction);
    if (isCall && this.types.hookOf(instruction) !== HookKind.None) return true;
    // What is put into an object reaches React with it.
    if (op === Op.SetProperty || this.types.signatureOf(instruction)?.receiver === Use.Mutate) {
      return this.groupOf[id] !== null;
    }
    if (op === Op.Store)
      return instruction.operands.length > 1 && this.variables[instruction.variable!.id]!;
    const guard = this.pruner.nearestLive(owner);
    if (guard === null || op === Op.Capture) return false;
    return isCall || guard.root === instruction || op === Op.Load;
  }

  private markOperands({ op, name, operands, variable }: Instruction): void {
    if (op === Op.Load || op === Op.Capture) this.variables[variable!.id] = true;
    // The left of `&&` is the result only when it is falsy, and so a primitive.
    const first = op === Op.Select && name === "&&" ? 1 : 0;
    for (let index = first; index < operands.length; index++)
      this.values[operands[index]!.id] = true;
  }
}

/**
 * Takes the guard from each scope whose result React never sees, unless it is costly to compute or
 * is an input of a scope that stays.
 *
 * Needs: scopes. Cost: O(instructions).
 */
export const pruneNonEscapingScopes = definePass({
  name: "pruneNonEscapingScopes",
  requires: ["hir", "uses", "types", "ranges", "scopes", "pruning"],
  provides: ["pruning"],
  run(unit) {
    const pruner = new Pruner(unit.get("scopes"), unit.get("pruning"));
    if (unit.get("scopes").scopes.length > 0) new Escapes(pruner, unit).prune();
    return { pruning: pruner };
  },
});
