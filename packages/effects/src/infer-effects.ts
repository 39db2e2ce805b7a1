import {
  definePass,
  Flag,
  HookKind,
  isArrayRest,
  Op,
  originOf,
  Ownership,
  surroundingsOf,
  table,
  TypeKind,
  type Closures,
  type Effect,
  type Frame,
  type Instruction,
  type Origin,
  type Origins,
  type Types,
  type Unit,
} from "@rote/hir";
import { isAdderName, mayYieldNewItems, readsPartOfCopy } from "@rote/knowledge";
import { CallEffects } from "./call-effects.js";
import { Heap, isMutation } from "./heap.js";

type Given = Unit<"hir" | "dominators" | "types" | "closures">;

const FALLBACKS = new Set(["??", "||", "default"]);

const READS_FIRST_OPERAND = new Set([Op.Property, Op.Index, Op.Iterate, Op.MethodCall, Op.Select]);

enum Treatment {
  Undecided,
  /** The compiled function, or a closure that it runs in place: its effects are render's own. */
  Inline,
  /** A render helper, or a closure that can reach something that render may mutate. */
  Summarise,
  /** Any other closure. Calling it can change only its arguments. */
  Skip,
}

/** Interprets a function once, in evaluation order. */
class Interpreter {
  private readonly treatments: Treatment[];
  /** Where each frame's effects start in the list. */
  private readonly marks: number[];
  private readonly calls: CallEffects;
  private readonly types: Types;
  private readonly closures: Closures;
  /** Stores that a loop's phi or a closure has named before they are reached. */
  private readonly foreseen = new Set<Instruction>();
  /** Objects with a getter or setter that can change something, so that using a property is a call. */
  private readonly withAccessors = new Set<Instruction>();
  private readonly instructions: readonly Instruction[];
  private readonly ownsArguments: boolean;
  hasBorrowed = false;

  /** @param origins Given if objects may be taken to hold only what they were written with. */
  constructor(
    private readonly heap: Heap,
    private readonly origins: Origins | null,
    unit: Given,
  ) {
    const { frames, instructions } = unit.get("hir");
    this.instructions = instructions;
    this.ownsArguments = surroundingsOf(unit).isSummarised;
    this.types = unit.get("types");
    this.closures = unit.get("closures");
    this.treatments = table(frames.length, Treatment.Undecided);
    this.treatments[0] = Treatment.Inline;
    this.marks = table(frames.length, 0);
    this.calls = new CallEffects(heap, this.types, this.closures);
  }

  run(schedule: readonly Instruction[]): void {
    for (const instruction of schedule) {
      const { frame } = instruction;
      if ((this.treatments[frame.id] || this.enter(frame)) !== Treatment.Skip)
        this.step(instruction);
    }
  }

  private enter(frame: Frame): Treatment {
    const { heap, treatments } = this;
    const parent = frame.parent!;
    if ((treatments[parent.id] || this.enter(parent)) === Treatment.Skip) {
      return (treatments[frame.id] = Treatment.Skip);
    }
    const isInlined = this.closures.inlinedAt(frame) !== null;
    let treatment = isInlined
      ? Treatment.Inline
      : this.isHelper(frame)
        ? Treatment.Summarise
        : Treatment.Skip;
    for (const capture of frame.captures) {
      const definition = capture.operands[0];
      if (definition === undefined) continue;
      if (definition.op !== Op.Capture && definition.position >= frame.start)
        this.foresee(definition);
      heap.passOn(capture, definition);
      if (isInlined || !heap.isOwned(capture)) continue;
      heap.detach(capture);
      treatment = Treatment.Summarise;
    }
    this.marks[frame.id] = heap.list.length;
    return (treatments[frame.id] = treatment);
  }

  private isHelper(frame: Frame): boolean {
    return this.closures.callsOf(frame).length > 0;
  }

  private foresee(definition: Instruction): void {
    this.heap.ownership[definition.id] = Ownership.Mutable;
    this.foreseen.add(definition);
  }

  private step(instruction: Instruction): void {
    const { heap } = this;
    const { id, operands } = instruction;
    switch (instruction.op) {
      case Op.Load:
        return this.load(instruction);
      case Op.Store:
        return this.store(instruction);
      case Op.Sequence:
        return heap.passOn(instruction, operands[0]!);
      case Op.Constant:
      case Op.Unary:
      case Op.Binary:
      case Op.Template:
        heap.ownership[id] = Ownership.Primitive;
        return;
      case Op.Param:
        return this.parameter(instruction);
      case Op.Cell:
        heap.ownership[id] = Ownership.Mutable;
        return;
      case Op.Phi:
      case Op.Select:
        return this.choose(instruction);
      case Op.Iterate:
        this.calls.iterate(instruction, operands[0]!);
        if (this.mayBeNewItem(instruction)) heap.addHiddenParts(instruction, 1);
        return this.read(instruction);
      case Op.Property:
      case Op.Index:
      case Op.Spread:
        return this.read(instruction);
      case Op.SetProperty:
        heap.mutate(instruction, operands[0]!);
        heap.capture(instruction, operands[0]!, operands[1]!);
        return this.runAccessors(instruction);
      case Op.Delete:
        heap.ownership[id] = Ownership.Primitive;
        return heap.mutate(instruction, operands[0]!);
      case Op.Array:
      case Op.Object:
        heap.allocate(instruction, Ownership.Shallow);
        for (const operand of operands) {
          heap.capture(instruction, instruction, operand);
          if (operand.has(Flag.Accessor) && this.mayMutate(operand))
            this.withAccessors.add(instruction);
        }
        return;
      case Op.Rest: {
        const source = operands[0]!;
        heap.allocate(instruction, Ownership.Shallow);
        if (isArrayRest(instruction)) return heap.capture(instruction, instruction, source);
        return heap.captureContents(instruction, instruction, source);
      }
      case Op.RegExp:
        return heap.allocate(instruction, Ownership.Mutable);
      case Op.Jsx:
        heap.allocates[id] = true;
        for (const operand of operands) heap.freeze(instruction, operand);
        return;
      case Op.Function:
        heap.allocates[id] = true;
        for (const capture of operands)
          heap.passHiddenParts(instruction, instruction, capture.operands[0] ?? capture, 1);
        if (this.treatments[instruction.closure.id] !== Treatment.Summarise) return;
        return heap.summarise(
          instruction.closure,
          this.marks[instruction.closure.id]!,
          this.isHelper(instruction.closure),
        );
      case Op.Call:
      case Op.MethodCall:
      case Op.New:
        // `Object.assign` runs setters, and `Object.values` getters.
        for (const operand of operands) this.runAccessors(instruction, operand);
        return this.calls.apply(instruction);
      case Op.Opaque:
        return this.calls.applyUnknown(instruction);
      case Op.Caught:
        for (const operand of operands) {
          heap.alias(instruction, instruction, operand);
          heap.extract(instruction, instruction, operand);
        }
        return;
      case Op.Return:
      case Op.Throw:
      case Op.StoreGlobal:
        // A closure's caller may do anything with what the closure gives away.
        if (this.treatments[instruction.frame.id] === Treatment.Summarise) {
          heap.mutateDeeply(instruction, operands[0]!);
        }
    }
  }

  /** A pattern on a hook's result or a prop runs in each render, so what it takes out is never cached. */
  private mayBeNewItem(item: Instruction): boolean {
    const iterable = item.operands[0]!;
    const isCached = !item.has(Flag.Pattern) || item.name === "" || this.heap.isOwned(iterable);
    return isCached && mayYieldNewItems(this.types.of(iterable));
  }

  private load(load: Instruction): void {
    const definition = load.operands[0];
    if (definition === undefined) {
      if (load.variable!.frame.parent !== null) this.heap.ownership[load.id] = Ownership.Mutable;
    } else if (load.variable!.cell !== null) this.heap.extract(load, load, definition);
    else this.heap.passOn(load, definition);
  }

  private store(store: Instruction): void {
    const { heap } = this;
    const value = store.operands[0]!;
    const cell = store.operands[1];
    if (cell !== undefined) {
      heap.mutate(store, cell);
      heap.capture(store, cell, value);
    } else if (this.foreseen.size > 0 && this.foreseen.has(store)) heap.alias(store, store, value);
    else heap.passOn(store, value);
  }

  private parameter(param: Instruction): void {
    const { frame } = param;
    const call = this.closures.inlinedAt(frame);
    if (call !== null) this.calls.bindItem(param, call);
    // As to a component, so to a render helper: what it is given is not its own.
    else if (frame.parent === null ? this.ownsArguments : !this.isHelper(frame))
      this.heap.ownership[param.id] = Ownership.Mutable;
    else if (param.node.type === "RestElement") this.heap.allocate(param, Ownership.Frozen);
  }

  private mayMutate(accessor: Instruction): boolean {
    const body = this.instructions.slice(accessor.first, accessor.id);
    return (
      this.heap.isOwned(accessor) ||
      body.some(({ op }) => op === Op.SetProperty || op === Op.MethodCall)
    );
  }

  private runAccessors(use: Instruction, object = use.operands[0]!): void {
    const { heap, withAccessors } = this;
    if (withAccessors.size > 0 && withAccessors.has(heap.subjectOf(object)))
      heap.mutateDeeply(use, object);
  }

  private read(read: Instruction): void {
    this.runAccessors(read);
    const object = read.operands[0]!;
    if (this.types.of(read).kind === TypeKind.Primitive)
      this.heap.ownership[read.id] = Ownership.Primitive;
    else if (this.isBorrowed(read)) this.heap.passHiddenParts(read, read, object, -1);
    else this.heap.extract(read, read, object);
    // `bytes.slice().buffer` is a part of the copy, and not one of its items.
    if (read.op === Op.Property && readsPartOfCopy(this.types.of(object), read.name))
      this.heap.alias(read, read, object);
  }

  /** In `people.map((person) => ({ name: person.name }))` a row is render's own, and its `name` is not. */
  private isBorrowed(read: Instruction): boolean {
    const { origins, heap, types } = this;
    if (
      origins === null ||
      read.op !== Op.Property ||
      heap.ownership[read.operands[0]!.id] !== Ownership.Mutable
    )
      return false;
    const isOutside = ({ root }: Origin): boolean =>
      root.op === Op.Global ||
      (root.op === Op.Param && root.frame.parent === null) ||
      types.hookOf(root) !== HookKind.None;
    const isBorrowed =
      this.closures.isPartOfRender(read.frame) && origins.of(read).every(isOutside);
    this.hasBorrowed ||= isBorrowed;
    return isBorrowed;
  }

  /** Not so `groups.get(key)`, which is frozen too while a map of render's own is still empty. */
  private comesFromOutside(value: Instruction): boolean {
    const { heap } = this;
    for (let part = value; heap.ownership[part.id] === Ownership.Frozen;) {
      const origin = heap.subjectOf(part);
      if (!READS_FIRST_OPERAND.has(origin.op) || origin.operands[0]!.id >= origin.id) return true;
      part = origin.operands[0]!;
    }
    return false;
  }

  private choose(choice: Instruction): void {
    const { heap } = this;
    const { id, operands, op, name } = choice;
    // Nothing may mutate `style ?? {}`, since on another render it is the prop.
    if (op === Op.Select && FALLBACKS.has(name)) {
      const [value, fallback] = operands as [Instruction, Instruction];
      const isEmpty = heap.allocates[fallback.id] && fallback.operands.length === 0;
      if (isEmpty && this.comesFromOutside(value)) return;
    }
    if (!this.foreseen.has(choice)) heap.ownership[id] = Ownership.Primitive;
    if (this.types.of(choice).kind === TypeKind.Primitive) return;
    for (const operand of operands) {
      if (op === Op.Phi && operand.position >= choice.position) {
        this.foresee(operand);
        heap.aliasUnseen(choice, choice, operand);
      } else heap.alias(choice, choice, operand);
    }
  }
}

/** Whether an effect may put something into an object that `origins` does not know of. */
function isUntraced({ kind, at, target }: Effect): boolean {
  const isAddition =
    at.op === Op.MethodCall &&
    isAdderName(at.name) &&
    target.op === Op.Array &&
    originOf(at.operands[0]!) === target;
  return isMutation(kind) && !isAddition;
}

/** Starts with two assumptions, that values in loops are shallow and that literals stay whole, and drops each that fails. */
function interpret(unit: Given, optimistic: boolean, origins: Origins | null): Heap {
  const { schedule } = unit.get("hir");
  const heap = new Heap(schedule.length, unit.get("dominators"), optimistic);
  const interpreter = new Interpreter(heap, origins, unit);
  interpreter.run(schedule);
  if (interpreter.hasBorrowed && heap.list.some(isUntraced))
    return interpret(unit, optimistic, null);
  return heap.misjudged ? interpret(unit, false, origins) : heap;
}

/**
 * Lists what each instruction aliases, captures, mutates and freezes. Values that render may not
 * mutate, such as props, get no effects, so most functions have few.
 *
 * Needs: types and closures. Leaves the function unchanged.
 * Cost: O(instructions).
 */
export const inferEffects = definePass({
  name: "inferEffects",
  requires: ["hir", "uses", "ssa", "dominators", "types", "closures", "origins"],
  provides: ["effects"],
  run(unit) {
    return {
      effects: interpret(
        unit,
        true,
        surroundingsOf(unit).isSummarised ? null : unit.get("origins"),
      ),
    };
  },
});
