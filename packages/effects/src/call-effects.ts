import {
  HookKind,
  isPick,
  Op,
  Ownership,
  Result,
  TypeKind,
  Use,
  useOfOperand,
  type Closures,
  type Frame,
  type Instruction,
  type Signature,
  type Types,
} from "@rote/hir";
import {
  comparesIdentities,
  isGuessedArray,
  mayMakeItems,
  mayYieldNewItems,
} from "@rote/knowledge";
import type { Heap } from "./heap.js";

/** Applies what calls do to their operands and where their results come from. */
export class CallEffects {
  private readonly setsWithState = new Set<Instruction>();

  constructor(
    private readonly heap: Heap,
    private readonly types: Types,
    private readonly closures: Closures,
  ) {}

  /** Iterating uses up anything but a collection: a generator, `map.keys()`. */
  iterate(at: Instruction, iterable: Instruction): void {
    if (!this.heap.isOwned(iterable)) return;
    // A summary tells the caller, who knows what it has passed.
    const { op, frame } = this.heap.subjectOf(iterable);
    if (op === Op.Param && frame.parent === null) return;
    const type = this.types.of(iterable);
    if (isGuessedArray(type)) return this.heap.mutate(at, iterable);
    const { kind } = type;
    const restarts = kind === TypeKind.Array || kind === TypeKind.Map || kind === TypeKind.Set;
    if (!restarts) this.heap.mutateDeeply(at, iterable);
  }

  /** Unknown code may mutate all that it is given, and return any of it. */
  applyUnknown(call: Instruction): void {
    this.heap.allocate(call, Ownership.Mutable);
    for (const operand of call.operands) this.heap.mutateDeeply(call, operand);
  }

  apply(call: Instruction): void {
    const signature = this.types.signatureOf(call);
    if (signature === null) {
      const frame = this.inlinedFrame(call.operands[0]!);
      return frame === null ? this.applyUnknown(call) : this.applyImmediate(call, frame);
    }
    // With a spread, arguments no longer line up with parameters.
    const isShifted = signature.params.length > 0 && call.operands.some(isSpread);
    if (isShifted && signature.result !== Result.Frozen) return this.applyUnknown(call);
    const holder = this.startResult(call, signature);
    for (let index = 0; index < call.operands.length; index++) {
      this.applyUse(call, holder, call.operands[index]!, useOfOperand(signature, index));
    }
    if (comparesIdentities(signature)) this.compareIdentities(call, holder);
    if (holder !== call) this.takeFromMutated(call, holder, signature.result);
    else if (signature.result === Result.Kept) this.finishKept(call);
  }

  /**
   * State can hold an object that an earlier render made, which a set would take for the cached one.
   * So a set that gets a part of state is cached as one with the objects that render puts in it.
   */
  private compareIdentities(call: Instruction, set: Instruction): void {
    const { heap } = this;
    let root = heap.subjectOf(call.operands[1] ?? call);
    while (isPick(root)) {
      const object = heap.subjectOf(root.operands[0]!);
      if (object.id >= root.id) break;
      root = object;
    }
    if (this.types.hookOf(root) === HookKind.State) this.setsWithState.add(heap.subjectOf(set));
    if (this.setsWithState.has(heap.subjectOf(set)) && heap.holdsOwned(set, call))
      heap.mutateDeeply(call, set);
  }

  /** Binds a parameter of a callback that runs in place to the items that it is called with. */
  bindItem(param: Instruction, call: Instruction): void {
    for (const operand of call.operands) {
      if (operand === param.frame.creation) break;
      this.heap.extract(param, param, operand);
    }
  }

  private inlinedFrame(operand: Instruction): Frame | null {
    const isInlined =
      operand.op === Op.Function && this.closures.inlinedAt(operand.closure) !== null;
    return isInlined ? operand.closure : null;
  }

  private applyImmediate(call: Instruction, { returns }: Frame): void {
    this.heap.allocate(call, Ownership.Primitive);
    for (const { operands } of returns) this.heap.alias(call, call, operands[0]!);
  }

  /** Returns the value that keeps what the function keeps: the one that it mutates, or its result. */
  private startResult(call: Instruction, signature: Signature): Instruction {
    const { heap } = this;
    const { result, receiver, params, returns } = signature;
    if (result === Result.Primitive) heap.ownership[call.id] = Ownership.Primitive;
    else if (result === Result.Fresh) heap.allocate(call, Ownership.Shallow);
    else if (result === Result.Unknown) heap.allocate(call, Ownership.Mutable);
    else if (result === Result.Frozen)
      heap.allocates[call.id] = returns.kind !== TypeKind.Primitive;
    if (mayMakeItems(call, signature, this.types))
      heap.addHiddenParts(call, result === Result.Kept ? 1 : 2);
    if (receiver === Use.Mutate) return call.operands[0]!;
    return (params[0] === Use.Mutate ? call.operands[1] : undefined) ?? call;
  }

  private applyUse(call: Instruction, holder: Instruction, operand: Instruction, use: Use): void {
    const { heap } = this;
    switch (use) {
      case Use.Keep:
        return heap.capture(call, holder, operand);
      case Use.KeepItems:
        this.iterate(call, operand);
        if (mayYieldNewItems(this.types.of(operand)) && heap.isOwned(holder))
          heap.addHiddenParts(holder, 2);
        return heap.captureContents(call, holder, operand);
      case Use.KeepContents:
        // A result that cannot hold anything must not make its source look deep.
        if (heap.isOwned(holder)) heap.captureContents(call, holder, operand);
        return;
      case Use.Share:
        heap.captureContents(call, holder, operand);
        return heap.alias(call, holder, operand);
      case Use.Reach:
      case Use.ReachItems:
        if (use === Use.ReachItems) this.iterate(call, operand);
        if (!heap.isOwned(holder)) return;
        heap.capture(call, holder, operand);
        heap.alias(call, holder, operand);
        return heap.extract(call, holder, operand);
      case Use.Mutate:
        return heap.mutate(call, operand);
      case Use.Call:
      case Use.CallAndKeep:
        return this.applyCallback(call, holder, operand, use === Use.CallAndKeep);
      case Use.Freeze:
        return heap.freeze(call, operand);
      case Use.Unknown:
        return heap.mutateDeeply(call, operand);
    }
  }

  private applyCallback(
    call: Instruction,
    holder: Instruction,
    callback: Instruction,
    keepsResults: boolean,
  ): void {
    const { heap } = this;
    const frame = this.inlinedFrame(callback);
    if (frame !== null) {
      if (keepsResults)
        for (const { operands } of frame.returns) heap.capture(call, holder, operands[0]!);
      // An unknown `map` may be lazy, and run the callback when its result is used.
      if (this.types.signatureOf(call)!.receiver !== Use.Unknown) return;
      for (const capture of frame.captures) heap.capture(call, holder, capture);
      return;
    }
    // `filter(Boolean)`, or `map(toRow)` where that changes nothing.
    const known = this.types.of(callback).signature;
    if (
      known !== null &&
      known.params.length === 0 &&
      (known.rest === Use.Read || known.rest === Use.Reach)
    ) {
      if (!keepsResults || known.result === Result.Primitive) return;
      heap.ownership[call.id] = Ownership.Mutable;
      for (const operand of call.operands) this.applyUse(call, holder, operand, Use.Reach);
      return;
    }
    const { lendsReceiver } = this.types.signatureOf(call)!;
    const isLent = lendsReceiver && this.closures.resolve(callback)?.mayReadArgument(2) !== false;
    const lent = isLent ? call.operands[0] : null;
    for (const operand of call.operands) {
      const isExposed = operand === callback || operand === lent || heap.holdsOwned(operand, call);
      if (isExposed) heap.mutateDeeply(call, operand);
      else heap.exposeHiddenParts(call, operand);
    }
    if (keepsResults) heap.ownership[call.id] = Ownership.Mutable;
  }

  private takeFromMutated(call: Instruction, mutated: Instruction, result: Result): void {
    const { heap } = this;
    if (result === Result.Kept) heap.extract(call, call, mutated);
    else if (result === Result.Fresh) heap.captureContents(call, call, mutated);
    else if (result === Result.Mutated) heap.alias(call, call, mutated);
  }

  private finishKept(call: Instruction): void {
    for (const operand of call.operands) this.heap.extract(call, call, operand);
  }
}

function isSpread({ op }: Instruction): boolean {
  return op === Op.Iterate;
}
