import {
  DisjointSets,
  EffectKind,
  mayRepeat,
  Op,
  Ownership,
  table,
  type Dominators,
  type Effect,
  type Effects,
  type Frame,
  type Instruction,
} from "@rote/hir";
import { HiddenParts } from "./hidden-parts.js";

export function isMutation(kind: EffectKind): boolean {
  return kind === EffectKind.Mutate || kind === EffectKind.MutateTransitive;
}

/**
 * The abstract state of effect inference. It computes who may change each value (its `Ownership`),
 * and lists the effects on the values that render owns.
 *
 * It terminates because nothing here iterates to a fixpoint over the function: the interpreter
 * visits each instruction once, in evaluation order. A value from further on, round a loop, is
 * taken for mutable. A value that was wrongly taken for shallow sets `misjudged`, and the function
 * is interpreted once more without that assumption. `freeze` marks a value before it queues its
 * parts, and the set in `summarise` only grows.
 */
export class Heap implements Effects {
  readonly list: Effect[] = [];
  readonly ownership: Ownership[];
  readonly allocates: boolean[];
  /** The *subject* of a load, store or capture: the value that it hands on. Effects name only these. */
  private readonly subjects: (Instruction | null)[];
  private readonly frozenBy: (Instruction | null)[];
  /** `Shallow` values that may be the same object, and so stop being shallow together. */
  private shallowSets: DisjointSets | null = null;
  private readonly spoiled = new Set<number>();
  private readonly readInLoop = new Set<number>();
  /** Set when a value turns out to be deep after earlier code has counted on the opposite. */
  misjudged = false;
  private lastMutation = -1;
  private hidden: HiddenParts | null = null;

  constructor(
    private readonly size: number,
    private readonly dominators: Dominators,
    /** Whether a value may count as shallow in code that repeats. */
    private readonly optimistic: boolean,
  ) {
    this.ownership = table(size, Ownership.Frozen);
    this.allocates = table(size, false);
    this.subjects = table<Instruction | null>(size, null);
    this.frozenBy = table<Instruction | null>(size, null);
  }

  subjectOf(value: Instruction): Instruction {
    return this.subjects[value.id] ?? value;
  }

  /** Whether this render may still mutate the value. */
  isOwned(value: Instruction): boolean {
    return this.ownership[value.id]! > Ownership.Frozen;
  }

  /** Makes `value` another name for `source`, as it stands where `value` is evaluated. */
  passOn(value: Instruction, source: Instruction): void {
    const origin = (this.subjects[value.id] = this.subjectOf(source));
    const isFrozen = this.isFrozenAt(origin, value);
    this.ownership[value.id] = isFrozen ? Ownership.Frozen : this.ownership[source.id]!;
  }

  /** Lets a capture stand for itself, so that its closure's effects stay apart from render's. */
  detach(capture: Instruction): void {
    this.subjects[capture.id] = null;
    this.ownership[capture.id] = Ownership.Mutable;
  }

  allocate(value: Instruction, ownership: Ownership): void {
    this.allocates[value.id] = true;
    this.ownership[value.id] = ownership;
  }

  /** The value, or at a `depth` of 2 each of its items, may be a new object. */
  addHiddenParts(value: Instruction, depth: 1 | 2): void {
    (this.hidden ??= new HiddenParts()).add(value, depth);
  }

  private isFrozenAt(subject: Instruction, at: Instruction): boolean {
    const freezer = this.frozenBy[subject.id] ?? null;
    return freezer !== null && this.dominators.dominates(freezer.block, at.block);
  }

  /** `target` is `source`, or lies `levels` above it, and so has its hidden parts. */
  passHiddenParts(at: Instruction, target: Instruction, source: Instruction, levels: number): void {
    if (this.hidden === null || this.isFrozenAt(this.subjectOf(source), at)) return;
    this.hidden.flow(this.subjectOf(target), this.subjectOf(source), levels);
  }

  /** Code may change the hidden parts that the value is or holds, down to `maxDepth`. */
  exposeHiddenParts(at: Instruction, value: Instruction, maxDepth = Infinity): void {
    const subject = this.subjectOf(value);
    const depth = this.hidden?.depthOf(subject) ?? 0;
    if (depth === 0 || depth > maxDepth || this.isFrozenAt(subject, at)) return;
    this.hidden!.reveal(subject, (target, source) =>
      this.record(EffectKind.Alias, at, target, source),
    );
    this.record(EffectKind.Mutate, at, subject);
  }

  private record(kind: EffectKind, at: Instruction, target: Instruction, source = target): void {
    if (isMutation(kind)) this.lastMutation = at.id;
    this.list.push({ kind, at, target: this.subjectOf(target), source: this.subjectOf(source) });
  }

  private shallowSetOf(value: Instruction): number {
    const { id } = this.subjectOf(value);
    return this.shallowSets === null ? id : this.shallowSets.find(id);
  }

  /** Whether reading from `value`, at `at`, can give something that render may mutate. */
  holdsOwned(value: Instruction, at: Instruction): boolean {
    const ownership = this.ownership[value.id]!;
    if (ownership !== Ownership.Shallow) return ownership === Ownership.Mutable;
    const set = this.shallowSetOf(value);
    if (this.spoiled.has(set)) return true;
    if (at.block.loop === null && at.frame === this.subjectOf(value).frame) return false;
    this.readInLoop.add(set);
    return !this.optimistic;
  }

  /** From here on, the value may hold anything. */
  private spoil(value: Instruction, at: Instruction): void {
    if (this.ownership[value.id] !== Ownership.Shallow) return;
    const set = this.shallowSetOf(value);
    if (this.spoiled.has(set)) return;
    this.spoiled.add(set);
    const repeats = mayRepeat(at);
    this.misjudged ||= repeats && this.optimistic && this.readInLoop.has(set);
  }

  /** `target` may be `source`. `target` starts out as a primitive and takes on each source. */
  alias(at: Instruction, target: Instruction, source: Instruction): void {
    this.passHiddenParts(at, target, source, 0);
    let ownership = this.ownership[source.id]!;
    if (ownership > Ownership.Frozen) this.record(EffectKind.Alias, at, target, source);
    const current = this.ownership[target.id]!;
    if (ownership === Ownership.Shallow && this.holdsOwned(source, at))
      ownership = Ownership.Mutable;
    if (ownership === Ownership.Mutable) this.spoil(target, at);
    else if (ownership === Ownership.Shallow) {
      if (current === Ownership.Mutable) this.spoil(source, at);
      else this.shareShallowness(target, source);
    }
    if (ownership > current) this.ownership[target.id] = ownership;
  }

  private shareShallowness(target: Instruction, source: Instruction): void {
    const wasRead = this.readInLoop.has(this.shallowSetOf(target));
    (this.shallowSets ??= new DisjointSets(this.size)).absorb(this.subjectOf(source).id, target.id);
    if (wasRead) this.readInLoop.add(this.shallowSetOf(target));
  }

  /** As `alias`, for a value that is evaluated further on, so that nothing is known of it yet. */
  aliasUnseen(at: Instruction, target: Instruction, source: Instruction): void {
    this.spoil(target, at);
    this.ownership[target.id] = Ownership.Mutable;
    this.record(EffectKind.Alias, at, target, source);
  }

  /** `target` is read out of `source`. */
  extract(at: Instruction, target: Instruction, source: Instruction): void {
    this.passHiddenParts(at, target, source, -1);
    if (!this.holdsOwned(source, at)) return;
    this.ownership[target.id] = Ownership.Mutable;
    this.record(EffectKind.Extract, at, target, source);
  }

  /** `holder` now holds `value`. */
  capture(at: Instruction, holder: Instruction, value: Instruction): void {
    this.passHiddenParts(at, holder, value, 1);
    if (!this.isOwned(value)) return;
    this.spoil(value, at);
    if (!this.isOwned(holder)) return;
    this.spoil(holder, at);
    this.record(EffectKind.Capture, at, holder, value);
  }

  /** `holder` now holds what `value` holds. */
  captureContents(at: Instruction, holder: Instruction, value: Instruction): void {
    this.passHiddenParts(at, holder, value, 0);
    if (this.holdsOwned(value, at)) this.capture(at, holder, value);
  }

  mutate(at: Instruction, target: Instruction): void {
    if (this.isOwned(target)) this.record(EffectKind.Mutate, at, target);
    else this.exposeHiddenParts(at, target, 1);
  }

  mutateDeeply(at: Instruction, target: Instruction): void {
    this.exposeHiddenParts(at, target);
    if (!this.isOwned(target)) return;
    this.spoil(target, at);
    this.record(EffectKind.MutateTransitive, at, target);
  }

  /** React has the value, and with it what the value was written with. */
  freeze(at: Instruction, value: Instruction): void {
    const start = this.subjectOf(value);
    if (!this.isOwned(value) && start.op !== Op.Function && !this.hidden?.depthOf(start)) return;
    const pending = [start];
    for (let origin = pending.pop(); origin !== undefined; origin = pending.pop()) {
      if (this.isFrozenAt(origin, at)) continue;
      // What a cell holds changes with each store, and a closure may be made before its value.
      if (origin.op === Op.Cell || origin.op === Op.Store) continue;
      this.frozenBy[origin.id] = at;
      if (this.isOwned(origin)) this.record(EffectKind.Freeze, at, origin);
      // After a mutation, a literal may no longer hold what it was written with.
      const isIntact =
        (origin.op === Op.Array || origin.op === Op.Object) && this.lastMutation < origin.id;
      if (!isIntact && origin.op !== Op.Function) continue;
      for (const operand of origin.operands) {
        const part = operand.op === Op.Capture ? operand.operands[0] : operand;
        if (part === undefined || part.position > origin.id) continue;
        const held = this.subjectOf(part);
        if (this.isOwned(part) || held.op === Op.Function) pending.push(held);
      }
    }
  }

  /**
   * Replaces the effects of a closure's body, those from `mark` on, by their summary: the closure
   * holds each outer value that it can mutate or give away. A closure with guards of its own `keepsBody` too.
   */
  summarise(frame: Frame, mark: number, keepsBody: boolean): void {
    const body = this.list.splice(mark);
    if (keepsBody)
      for (const effect of body) if (effect.at.op !== Op.Return) this.list.push(effect);
    const touched = new Set<Instruction>();
    for (let count = -1; count !== touched.size;) {
      count = touched.size;
      for (let index = body.length - 1; index >= 0; index--) {
        const { kind, target, source } = body[index]!;
        if (isMutation(kind) || touched.has(target)) touched.add(source);
      }
    }
    const closure = frame.creation!;
    for (const capture of frame.captures) {
      if (!touched.has(capture)) continue;
      const outer = capture.operands[0]!;
      this.ownership[closure.id] = Ownership.Mutable;
      this.spoil(outer, closure);
      this.record(EffectKind.Capture, closure, closure, outer);
    }
  }
}
