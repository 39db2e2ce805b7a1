import {
  closureOf,
  HookKind,
  isStableFunction,
  NOTHING,
  Op,
  TypeKind,
  Volatile,
  type ById,
  type Instruction,
  type Interval,
  type Types,
  type Unit,
} from "@rote/hir";

/** A chain of closures that each name the next takes a round for each link. */
const MAX_EXACT_ROUNDS = 12;

/**
 * Spreads volatility from its sources to whatever holds them or reads through them.
 *
 * It terminates because a mark is set once and never changed, and a round that sets none is the
 * last. Only a value that takes its mark from a later one needs another round; after
 * `MAX_EXACT_ROUNDS` all of those are marked at once, which bounds the rounds as well.
 */
export class Taint {
  private readonly types: Types;
  private changed = false;
  /** Whether any value gets its taint from one that comes later. */
  private flowsBack: boolean;
  private readonly groupOf: ById<Interval | null>;

  constructor(
    private readonly unit: Unit<"hir" | "types" | "ranges">,
    readonly values: Volatile[],
  ) {
    const { bodySize } = unit.get("hir");
    const { groups, groupOf } = unit.get("ranges");
    this.flowsBack = values.length > bodySize || groups.length > 0;
    this.groupOf = groupOf;
    this.types = unit.get("types");
  }

  /** Loops, cells and closures that look ahead can each take another round. */
  spread(): void {
    const { schedule } = this.unit.get("hir");
    for (let round = 1; round === 1 || (this.changed && this.flowsBack); round++) {
      this.changed = false;
      if (round === MAX_EXACT_ROUNDS) this.assumeTheWorst(schedule);
      for (let index = 0; index < schedule.length; index++) this.visit(schedule[index]!);
    }
  }

  /** Taints every value that comes from further on, so that the rounds end. */
  private assumeTheWorst(schedule: readonly Instruction[]): void {
    const reason = this.values.find((known) => known !== Volatile.No)!;
    for (const { id, operands, position } of schedule) {
      if (operands.some((operand) => operand.position > position)) this.mark(id, reason);
    }
  }

  private mark(id: number, reason: Volatile): void {
    if (reason === Volatile.No || this.values[id] !== Volatile.No) return;
    this.values[id] = reason;
    this.changed = true;
  }

  private visit(instruction: Instruction): void {
    const { id, op, operands } = instruction;
    const { values } = this;
    const hook = this.types.hookOf(instruction);
    if (op === Op.Global) this.visitOuterName(instruction);
    else if (hook !== HookKind.None) this.visitHook(instruction, hook);
    else if (this.inherits(instruction)) {
      for (const operand of operands) {
        this.mark(id, values[operand.id]!);
        this.flowsBack ||= op === Op.Function && (operand.operands[0]?.id ?? 0) > id;
      }
      const cell = op === Op.Store ? instruction.variable!.cell : null;
      if (cell !== null) this.mark(cell.id, values[operands[0]!.id]!);
    }
    // What a mutation puts into an object is there for all who read it.
    const group = this.groupOf[id] ?? null;
    if (group !== null && values[id] !== Volatile.Write) this.mark(group.start, values[id]!);
  }

  /** Each render may have its own copy of an enclosing variable, and an old closure keeps an old one. */
  private visitOuterName({ id, binding, frame }: Instruction): void {
    if (binding.kind !== "enclosing") return;
    for (let { creation } = frame; creation !== null; { creation } = creation.frame) {
      this.mark(creation.id, this.values[id]!);
    }
  }

  private inherits(instruction: Instruction): boolean {
    const { op, operands } = instruction;
    const type = this.types.of(instruction);
    if (isStableFunction(type)) return false;
    // A guard can compare a primitive once a variable holds it.
    if (op === Op.Load || op === Op.Capture || op === Op.Phi)
      return type.kind !== TypeKind.Primitive;
    if (op !== Op.Property) return true;
    // A library's description says which members change: `formState`, but not `control`.
    const object = this.types.of(operands[0]!);
    return (
      object.incompatible === null ||
      object.properties === null ||
      object.properties.has(instruction.name)
    );
  }

  /** A hook runs on every render anyway. Its result is volatile if it may be a changing object. */
  private visitHook({ id, operands }: Instruction, hook: HookKind): void {
    const first = operands[1];
    if (first === undefined || (hook !== HookKind.Memo && hook !== HookKind.Custom)) return;
    const results =
      hook === HookKind.Memo
        ? closureOf(first)?.returns.map((result) => result.operands[0]!)
        : [first];
    for (const result of results ?? NOTHING) {
      const reason = this.values[result.id]!;
      if (reason === Volatile.Mutated || reason === Volatile.Library) this.mark(id, reason);
    }
  }
}
