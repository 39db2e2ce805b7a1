import {
  Flag,
  HookKind,
  isCalled,
  isCallOrNew,
  isStableFunction,
  Op,
  table,
  TypeKind,
  Use,
  useOfOperand,
  Volatile,
  type ById,
  type Frame,
  type Instruction,
  type Interval,
  type Types,
  type Unit,
} from "@rote/hir";
import { isRenderProp } from "@rote/knowledge";
import type { WhenRun } from "@rote/pipeline";

function returnsValue({ returns }: Frame): boolean {
  return returns.some(({ node }) => node.type === "ReturnStatement" && Boolean(node.argument));
}

/** A chain of closures that each name the next takes a round for each link. */
const MAX_EXACT_ROUNDS = 12;

const WHEN_RUN: Readonly<Record<WhenRun, Volatile>> = {
  hook: Volatile.Hook,
  impure: Volatile.Impure,
  browser: Volatile.Browser,
};

/**
 * Spreads volatility from its sources to whatever holds, reads through or runs them. For each value
 * it computes why the value is volatile, and for a function also why running it is.
 *
 * It terminates because a mark is set once and never changed, and a round that sets none is the
 * last. Only a value that takes its mark from a later one needs another round; after
 * `MAX_EXACT_ROUNDS` all of those are marked at once, which bounds the rounds as well.
 */
export class Taint {
  /** For a closure, and for what holds one: why running it is volatile. */
  private readonly whenRun: Volatile[];
  /** The same, where the closure shows it in its result, so that any caller must run it anew. */
  private readonly inResult: Volatile[];
  /** For a closure that returns another: why running that one is volatile. */
  private readonly whenResultRuns: Volatile[];
  /** By frame: the first volatile thing that its body does. */
  private readonly bodies: Volatile[];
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
    this.whenRun = table(values.length, Volatile.No);
    this.inResult = table(values.length, Volatile.No);
    this.whenResultRuns = table(values.length, Volatile.No);
    this.bodies = table(unit.get("hir").frames.length, Volatile.No);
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
      if (operands.some((operand) => operand.position > position))
        this.mark(this.values, id, reason);
    }
  }

  private mark(marks: Volatile[], id: number, reason: Volatile): void {
    if (reason === Volatile.No || marks[id] !== Volatile.No) return;
    marks[id] = reason;
    this.changed = true;
  }

  private visit(instruction: Instruction): void {
    const { id, op, operands, frame } = instruction;
    const { values } = this;
    if (op === Op.Function) this.visitClosure(instruction, instruction.closure);
    else if (op === Op.Global) this.visitOuterName(instruction);
    else if (isCallOrNew(instruction)) this.visitCall(instruction);
    else if (this.inherits(instruction)) {
      for (const operand of operands) this.inherit(instruction, operand);
      const cell = op === Op.Store ? instruction.variable!.cell : null;
      if (cell !== null) this.inherit(cell, operands[0]!);
    }
    if (op !== Op.Capture && frame.parent !== null) this.mark(this.bodies, frame.id, values[id]!);
    // What a closure returns depends on the way that it takes.
    if (
      op === Op.Branch &&
      values[id] !== Volatile.No &&
      frame.creation !== null &&
      returnsValue(frame)
    ) {
      this.mark(this.inResult, frame.creation.id, values[id]!);
    }
    // What a mutation puts into an object is there for all who read it.
    const group = this.groupOf[id] ?? null;
    if (group === null) return;
    const first = this.unit.get("hir").instructions[group.start]!;
    if (values[id] !== Volatile.Write) this.mark(values, first.id, values[id]!);
    this.mark(this.whenRun, first.id, this.whenRun[id]!);
  }

  private visitOuterName({ id, binding, frame }: Instruction): void {
    const reason = binding.whenRun === undefined ? Volatile.No : WHEN_RUN[binding.whenRun];
    this.mark(this.whenRun, id, reason);
    this.mark(this.inResult, id, reason);
    if (binding.kind !== "enclosing") return;
    // Each render may have its own copy of an enclosing variable, and an old closure keeps an old one.
    for (let { creation } = frame; creation !== null; { creation } = creation.frame) {
      this.mark(this.values, creation.id, this.values[id]!);
    }
  }

  private inherit({ id, op }: Instruction, source: Instruction): void {
    this.mark(this.values, id, this.values[source.id]!);
    // Nothing in render takes a handler back out of an element.
    if (op === Op.Jsx) return;
    this.mark(this.whenResultRuns, id, this.whenResultRuns[source.id]!);
    this.mark(this.whenRun, id, this.whenRun[source.id]!);
    this.mark(this.inResult, id, this.inResult[source.id]!);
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

  private visitClosure(closure: Instruction, frame: Frame): void {
    const { values, whenRun, inResult } = this;
    const { id } = closure;
    const body = this.bodies[frame.id]!;
    this.mark(whenRun, id, body);
    for (const capture of closure.operands) {
      this.flowsBack ||= (capture.operands[0]?.id ?? 0) > id;
      this.mark(values, id, values[capture.id]!);
    }
    for (const { operands } of frame.returns)
      this.mark(this.whenResultRuns, id, whenRun[operands[0]!.id]!);
    if (body === Volatile.No) return;
    for (const { operands } of frame.returns) this.mark(inResult, id, values[operands[0]!.id]!);
    if (body === Volatile.Hook) this.mark(inResult, id, body);
    // Whoever gets a render prop or a getter runs it while rendering, and must do so again.
    const isRendered = closure.parent?.op === Op.Jsx && isRenderProp(closure.key);
    if (isRendered || closure.has(Flag.Accessor) || this.rendersElements(frame))
      this.mark(values, id, body);
  }

  private rendersElements({ start, end }: Frame): boolean {
    const { instructions } = this.unit.get("hir");
    for (let id = end - 1; id >= start; id--) if (instructions[id]!.op === Op.Jsx) return true;
    return false;
  }

  private visitCall(call: Instruction): void {
    const { values, whenRun, inResult } = this;
    const { id, operands } = call;
    const signature = this.types.signatureOf(call);
    const hook = signature?.hook ?? HookKind.None;
    if (hook !== HookKind.None) return this.visitHook(call, hook);
    for (let index = 0; index < operands.length; index++) {
      const operand = operands[index]!;
      const use = signature === null ? Use.Unknown : useOfOperand(signature, index);
      const runs = (index === 0 && use === Use.Unknown) || isCalled(use);
      this.mark(values, id, values[operand.id]! || (runs ? whenRun : inResult)[operand.id]!);
      // A wrapper such as `debounce` returns a function that runs the one it was given.
      this.mark(whenRun, id, this.whenResultRuns[operand.id]! || whenRun[operand.id]!);
    }
  }

  /** A hook runs on every render anyway. Its result is volatile if it may be a changing object. */
  private visitHook(call: Instruction, hook: HookKind): void {
    const { values, whenRun, inResult } = this;
    const { id, operands } = call;
    const callback = operands[1];
    if (callback === undefined) return;
    if (hook === HookKind.Callback || hook === HookKind.EffectEvent || hook === HookKind.Custom) {
      this.mark(whenRun, id, whenRun[callback.id]!);
      this.mark(inResult, id, inResult[callback.id]!);
    }
    if (hook !== HookKind.Memo && hook !== HookKind.Custom) return;
    const reason = (hook === HookKind.Memo ? inResult : values)[callback.id]!;
    if (reason === Volatile.Mutated || reason === Volatile.Library) this.mark(values, id, reason);
    if (hook === HookKind.Memo) this.mark(whenRun, id, this.whenResultRuns[callback.id]!);
  }
}
