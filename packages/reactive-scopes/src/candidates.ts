import {
  Flag,
  HookKind,
  isCallOrNew,
  isParameterList,
  isReplaceable,
  Op,
  ScopeKind,
  table,
  Trait,
  Use,
  useOfOperand,
  type Frame,
  type Instruction,
  type Interval,
  type Statement,
  type Unit,
} from "@rote/hir";
import { createsElement, isWorklet, returnsIterator } from "@rote/knowledge";
import { isUnguardedCall } from "./cost.js";
import { draftScope, type DraftScope } from "./draft.js";
import type { ItemCaches } from "./item-caches.js";
import { stretchBetween, type Stretch } from "./runs.js";
import { isFilledProp } from "./steady-copies.js";

type Given = Unit<
  | "hir"
  | "paths"
  | "types"
  | "closures"
  | "effects"
  | "ranges"
  | "reactivity"
  | "manualMemos"
  | "removed"
  | "flows"
  | "traits"
>;

/** Whether a guard around this argument could never change what its call does, or must not. */
function isConsumedByCall(value: Instruction, unit: Unit<"types">): boolean {
  const { op, parent } = value;
  if (parent === null || !isCallOrNew(parent)) return false;
  const signature = unit.get("types").signatureOf(parent);
  if (signature === null) return op === Op.Function;
  // `jsx(Row, props)` keeps that very object, and React skips an element whose props are the same one.
  if (op === Op.Object && value === parent.operands[2] && createsElement(signature)) return true;
  switch (signature.hook) {
    case HookKind.None:
      return (
        op === Op.Function && useOfOperand(signature, parent.operands.indexOf(value)) !== Use.Keep
      );
    case HookKind.Memo:
    case HookKind.Callback:
      return parent.operands.length > 2 && (op === Op.Function || op === Op.Array);
    default:
      return false;
  }
}

/** Finds what is worth caching, and aligns each to a whole expression or to whole statements. */
export class Candidates {
  /** Expression scopes, by the id of their root. */
  readonly scopeAt: (DraftScope | null)[];
  readonly stretches: Stretch[] = [];
  private readonly hasCache: boolean[];
  private readonly instructions: readonly Instruction[];

  constructor(
    private readonly unit: Given,
    lists: ItemCaches,
  ) {
    const { instructions, bodySize, frames } = unit.get("hir");
    this.instructions = instructions;
    this.scopeAt = table<DraftScope | null>(bodySize, null);
    this.hasCache = table(frames.length, false);
    this.hasCache[0] = true;
    for (const { frame } of lists.all) this.hasCache[frame.id] = true;
  }

  find(): this {
    const { unit, instructions } = this;
    const { bodySize } = unit.get("hir");
    for (const { call } of unit.get("manualMemos")) this.add(ScopeKind.Manual, call);
    const { allocates } = unit.get("effects");
    const { groupOf, groups } = unit.get("ranges");
    const types = unit.get("types");
    const removed = unit.get("removed");
    const costlyGroups = new Set<Interval>();
    for (let id = 0; id < bodySize; id++) {
      const instruction = instructions[id]!;
      if (!this.hasCache[instruction.frame.id] || removed[id]) continue;
      const { op, block } = instruction;
      if (op === Op.Join && block.loop?.start === id) this.addLoop(instruction);
      else if (op === Op.Function) this.addLookahead(instruction);
      const signature = types.signatureOf(instruction);
      const iterates = signature !== null && signature.iterates;
      if (
        !allocates[id] &&
        !iterates &&
        !isUnguardedCall(instruction, types) &&
        !isFilledProp(instruction, unit)
      )
        continue;
      const group = groupOf[id] ?? null;
      if (group === null) {
        if (signature === null || signature.hook === HookKind.None)
          this.addValue(instruction, iterates);
      } else if (iterates) costlyGroups.add(group);
    }
    for (const group of groups) this.addGroup(group, costlyGroups.has(group));
    return this;
  }

  private add(kind: ScopeKind, root: Instruction): DraftScope {
    return (this.scopeAt[root.id] ??= draftScope(kind, root, root.statement, root.statement));
  }

  private addValue(value: Instruction, costly: boolean): void {
    const { op } = value;
    if (op === Op.Param || value.has(Flag.Verbatim) || isConsumedByCall(value, this.unit)) return;
    // Whoever receives an iterator uses it up.
    if (op === Op.MethodCall && !costly && returnsIterator(value.name)) return;
    if (op === Op.Rest) this.add(ScopeKind.Rest, value);
    else if (op !== Op.Function || !value.has(Flag.Declaration)) this.addSpan(value, value, costly);
    // The worklets' plugin makes a constant of the function, which cannot be assigned.
    else if (isWorklet(value.node)) this.stretches.push(stretchBetween(value, value, false));
    else this.add(ScopeKind.Expression, value);
  }

  private addLoop(header: Instruction): void {
    const last = this.instructions[header.block.loop!.end]!;
    this.stretches.push(stretchBetween(header, last, true));
  }

  /** A closure that names a later variable is cached together with it. */
  private addLookahead(closure: Instruction): void {
    for (const { operands } of closure.operands) {
      const definition = operands[0];
      const isLater = definition?.op === Op.Store && definition.id > closure.id;
      if (!isLater || definition.operands[0] === closure) continue;
      const inHook =
        closure.parent !== null && this.unit.get("types").hookOf(closure.parent) !== HookKind.None;
      if (!inHook) this.stretches.push(stretchBetween(closure, definition, false));
    }
  }

  private addGroup(group: Interval, costly: boolean): void {
    let from = this.instructions[group.start]!;
    let until = this.instructions[group.end - 1]!;
    while (from.frame !== until.frame) {
      if (from.frame.id > until.frame.id) from = this.callOf(from.frame);
      else until = this.callOf(until.frame);
    }
    if (!this.hasCache[from.frame.id] || this.unit.get("removed")[until.id]) return;
    if (from.id > until.id) [from, until] = [until, from];
    if (!isParameterList(from.statement) || this.allocatesIn(from.statement, group)) {
      this.addSpan(from, until, costly);
    } else if (!isParameterList(until.statement)) {
      // Only the variable of a parameter changes, so the run can take its value as an input.
      const stretch = stretchBetween(from, until, costly);
      stretch.first = from.frame.body.statements[1]!;
      this.stretches.push(stretch);
    }
  }

  private callOf(frame: Frame): Instruction {
    return this.unit.get("closures").inlinedAt(frame) ?? frame.creation!;
  }

  private allocatesIn({ start, end }: Statement, group: Interval): boolean {
    const { allocates } = this.unit.get("effects");
    const { groupOf } = this.unit.get("ranges");
    for (let id = start; id < end; id++) if (allocates[id] && groupOf[id] === group) return true;
    return false;
  }

  private addSpan(from: Instruction, until: Instruction, costly: boolean): void {
    let root = from.statement === until.statement ? until : null;
    while (
      root !== null &&
      (root.first > from.first || !isReplaceable(root) || this.unit.get("removed")[root.id])
    )
      root = root.parent;
    // An assignment has to happen on a hit too, and only a run can replay it.
    if (root === null || this.unit.get("traits")[root.id]! & Trait.Stores) {
      this.stretches.push(stretchBetween(from, root ?? until, costly));
    } else this.add(ScopeKind.Expression, root).costly ||= costly;
  }
}
