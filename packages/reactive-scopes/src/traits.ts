import {
  definePass,
  Flag,
  HookKind,
  mayCoerceObject,
  Op,
  originOf,
  table,
  Trait,
  TypeKind,
  Volatile,
  type ById,
  type Instruction,
  type Reruns,
  type Types,
  type Unit,
} from "@rote/hir";
import { mayHideHooks, propsOf } from "@rote/knowledge";

type Given = Unit<"hir" | "types" | "ranges" | "volatility" | "reruns" | "manualMemos">;

/** Answers for one instruction, without what is written within it. */
class OwnTraits {
  private readonly types: Types;
  private readonly volatility: ById<Volatile>;
  private readonly reruns: Reruns;
  private readonly settledAt: ById<number>;
  private readonly props: Instruction | undefined;
  private readonly replaced: ReadonlySet<Instruction>;

  constructor(unit: Given) {
    this.types = unit.get("types");
    this.volatility = unit.get("volatility");
    this.reruns = unit.get("reruns");
    this.settledAt = unit.get("ranges").settledAt;
    this.props = propsOf(unit);
    this.replaced = new Set(unit.get("manualMemos").map(({ call }) => call));
  }

  of(instruction: Instruction): Trait {
    const isSteady =
      this.volatility[instruction.id] === Volatile.No && !instruction.has(Flag.Anchored);
    let trait = isSteady ? Trait.None : Trait.Volatile;
    if (this.reruns.causes.has(instruction)) trait |= Trait.Reruns | Trait.Calls;
    switch (instruction.op) {
      case Op.Load:
        return this.isUnsettled(instruction) ? trait | Trait.Unsettled : trait;
      case Op.Function:
        return instruction.operands.some((capture) => this.isUnsettled(capture))
          ? trait | Trait.Unsettled
          : trait;
      case Op.Property:
      case Op.Index:
        // A `catch` can tell which of two operands threw first.
        if (instruction.block.inTry) return trait | Trait.Calls;
        return originOf(instruction.operands[0]!) === this.props ? trait : trait | Trait.Reads;
      case Op.Iterate:
        return this.types.of(instruction.operands[0]!).kind === TypeKind.Unknown
          ? trait | Trait.Reads
          : trait;
      case Op.Store:
        return trait | Trait.Stores | Trait.Calls;
      case Op.SetProperty:
      case Op.Delete:
      case Op.New:
      case Op.Opaque:
        return trait | Trait.Calls;
      case Op.Call:
      case Op.MethodCall:
        return trait | Trait.Calls | (this.isHook(instruction) ? Trait.Hook : Trait.None);
      default:
        return mayCoerceObject(instruction, this.types) ? trait | Trait.Reads : trait;
    }
  }

  private isUnsettled({ id }: Instruction): boolean {
    return this.settledAt[id]! > id;
  }

  private isHook(call: Instruction): boolean {
    if (this.types.hookOf(call) !== HookKind.None) return !this.replaced.has(call);
    return mayHideHooks(call, this.types);
  }
}

/**
 * Sums up each expression, so that later passes need not walk it to decide about a guard.
 *
 * Needs: volatility and manual memos. Cost: O(instructions).
 */
export const findTraits = definePass({
  name: "findTraits",
  requires: [
    "hir",
    "types",
    "closures",
    "ranges",
    "volatility",
    "reruns",
    "manualMemos",
    "removed",
  ],
  provides: ["traits"],
  run(unit) {
    const { instructions, bodySize } = unit.get("hir");
    const removed = unit.get("removed");
    const closures = unit.get("closures");
    const own = new OwnTraits(unit);
    const traits = table(bodySize, Trait.None);
    for (let id = 0; id < bodySize; id++) {
      if (removed[id]) continue;
      const instruction = instructions[id]!;
      const trait = (traits[id]! |= own.of(instruction));
      if (trait === Trait.None) continue;
      const { parent, frame } = instruction;
      if (parent !== null) traits[parent.id]! |= trait;
      else if (trait & Trait.Hook && closures.inlinedAt(frame) !== null)
        traits[frame.creation!.id]! |= Trait.Hook;
    }
    return { traits };
  },
});
