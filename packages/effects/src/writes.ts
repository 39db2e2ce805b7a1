import {
  definePass,
  EffectKind,
  Flag,
  HookKind,
  MUTATOR_NAMES,
  Op,
  originOf,
  Ownership,
  Result,
  TypeKind,
  Use,
  type Frame,
  type Instruction,
  type Signature,
  type Unit,
  type Write,
} from "@rote/hir";
import { Assignments } from "./assignments.js";
import { ParameterSources } from "./parameter-sources.js";

const ADDERS = new Set(["push", "unshift", "splice", "fill", "set", "add"]);

const COPIES = new Set<Use | undefined>([Use.KeepContents, Use.KeepItems]);

function mapsItems({ operands }: Instruction, { params }: Signature): boolean {
  const index = params.indexOf(Use.CallAndKeep);
  return index >= 0 && index + 1 < operands.length;
}

/** `rows.concat(row)`, and the pairs that `Object.entries` makes. */
function addsObjects(
  { operands }: Instruction,
  signature: Signature | null,
  depth: number,
): boolean {
  if (signature?.name === "Object.entries") return depth === 1;
  return signature?.rest === Use.Keep && operands.length > 1;
}

const DATE_MUTATOR = /^set(UTC)?(Time|Date|Month|FullYear|Hours|Minutes|Seconds|Milliseconds)$/;

/** `form.append(…)`, `controller.abort()` and `pattern.test(…)`, on an object made in plain sight. */
function changesBuiltin({ name, operands }: Instruction): boolean {
  if (name === "append" || name === "abort") return originOf(operands[0]!).op === Op.New;
  return (name === "test" || name === "exec") && originOf(operands[0]!).op === Op.RegExp;
}

/** A write is followed back through at most this many values, which keeps the pass linear. */
const MAX_TRAIL = 256;

/** A value that a write may reach, and whether it is reached by reading into it. */
interface Trail {
  readonly value: Instruction;
  readonly depth: number;
  /** The property that is read from it, where that is known. */
  readonly key: string;
  readonly throughRef: boolean;
  /** Whether the way leads through a parameter, so that the write happens when its call does. */
  readonly throughCall: boolean;
}

/** The operands of a literal that can be its property `key`. */
function partsAt({ op, operands }: Instruction, key: string): readonly Instruction[] {
  if (op === Op.Array || key === "") return operands;
  const last = operands.findLastIndex((part) => part.key === key);
  return operands.filter((part, index) => index === last || (index > last && part.key === ""));
}

class WriteFinder {
  readonly writes: Write[] = [];
  private holders: Set<Instruction> | null = null;
  private parameters: ParameterSources | null = null;
  private freezers: Map<Instruction, Instruction> | null = null;
  /** The objects that a method has added to, so far. */
  private extended: Set<Instruction> | null = null;
  private mayMissRoot = false;
  private assignments: Assignments | null = null;

  constructor(private readonly unit: Unit) {}

  visit(at: Instruction): void {
    const { op, operands } = at;
    if (op === Op.SetProperty) (this.assignments ??= new Assignments(this.unit)).add(at);
    if (op === Op.SetProperty || op === Op.Delete) return this.trace(at, operands[0]!, false);
    if (op !== Op.MethodCall) return;
    if (ADDERS.has(at.name)) (this.extended ??= new Set()).add(originOf(operands[0]!));
    const signature = this.unit.get("types").signatureOf(at);
    if (signature === null) {
      if (MUTATOR_NAMES.has(at.name) || this.changesDateInState(at) || changesBuiltin(at))
        this.trace(at, operands[0]!, true);
    } else if (signature.receiver === Use.Mutate) this.trace(at, operands[0]!, false);
    else if (signature.params[0] === Use.Mutate && operands.length > 1) {
      this.trace(at, operands[1]!, false);
    }
  }

  /** On anything but state, `setDate` is far more often a setter that was passed down. */
  private changesDateInState({ name, operands }: Instruction): boolean {
    if (!DATE_MUTATOR.test(name)) return false;
    const state = originOf(operands[0]!);
    return (
      state.op === Op.Iterate &&
      this.unit.get("types").hookOf(state.operands[0]!) === HookKind.State
    );
  }

  private isRefContent({ name, operands }: Instruction): boolean {
    if (name === "current") return true;
    return (
      name === "value" && this.unit.get("types").of(operands[0]!).kind === TypeKind.SharedValue
    );
  }

  /** Follows the target of a write back to each value that it may have come from. */
  private trace(at: Instruction, target: Instruction, guessed: boolean): void {
    const seen = new Set<Instruction>();
    this.mayMissRoot = false;
    const throughRef = this.isRefContent(at);
    const pending: Trail[] = [{ value: target, depth: 0, key: "", throughRef, throughCall: false }];
    for (let trail = pending.pop(); trail !== undefined; trail = pending.pop()) {
      const origin = this.assignments?.originOf(trail.value) ?? originOf(trail.value);
      if (seen.has(origin)) continue;
      if (seen.add(origin).size > MAX_TRAIL) return;
      if (!this.follow(origin, trail, pending)) this.record(at, target, origin, trail, guessed);
    }
  }

  /** Queues the values that `origin` comes from; false if it comes from nowhere else. */
  private follow(origin: Instruction, trail: Trail, pending: Trail[]): boolean {
    const { depth, key, throughRef, throughCall } = trail;
    const { op, operands } = origin;
    const queue = (value: Instruction, steps: number): void =>
      void pending.push({
        value,
        depth: depth + steps,
        key: steps === 0 ? key : "",
        throughRef,
        throughCall,
      });
    switch (op) {
      case Op.Property:
      case Op.Index:
      case Op.Iterate:
      case Op.Spread: {
        const isRef = throughRef || this.isRefContent(origin);
        pending.push({
          value: operands[0]!,
          depth: depth + 1,
          key: op === Op.Property ? origin.name : "",
          throughRef: isRef,
          throughCall,
        });
        return true;
      }
      case Op.Phi:
      case Op.Select:
        // The left of `&&` is the result only where it is falsy, and so no object.
        for (const operand of operands.slice(origin.name === "&&" ? 1 : 0)) queue(operand, 0);
        return true;
      case Op.Load:
        for (const store of origin.variable!.stores) queue(store.operands[0]!, 0);
        return true;
      case Op.Param: {
        const call = this.unit.get("closures").inlinedAt(origin.frame);
        if (call !== null) queue(call.operands[0]!, 1);
        else if (origin.frame.parent === null) return false;
        else {
          for (const source of (this.parameters ??= new ParameterSources(this.unit)).of(origin)) {
            pending.push({
              value: source.value,
              depth: depth + source.depth,
              key: source.depth === 0 ? key : "",
              throughRef,
              throughCall: true,
            });
          }
        }
        return true;
      }
      default:
        return this.followIntoCopy(origin, trail, queue);
    }
  }

  /** In `const copy = [...rows]; copy[0].seen = true` the write reaches an item of `rows`. */
  private followIntoCopy(
    origin: Instruction,
    { depth, key }: Trail,
    queue: (value: Instruction, steps: number) => void,
  ): boolean {
    const { op, operands } = origin;
    const signature = this.unit.get("types").signatureOf(origin);
    if (signature?.result === Result.Mutated || signature?.result === Result.Kept) {
      const source = signature.params[0] === Use.Mutate ? operands[1] : operands[0];
      if (source !== undefined) queue(source, signature.result === Result.Kept ? 1 : 0);
      return true;
    }
    // Only where the copy holds nothing of its own is the write sure to land in the original.
    if (depth === 0 || !this.holdsOnlyOthers(origin)) return false;
    this.mayMissRoot ||= this.extended?.has(origin) || addsObjects(origin, signature, depth);
    if (op === Op.Rest) queue(operands[0]!, 0);
    else if (op === Op.Array || op === Op.Object)
      for (const part of partsAt(origin, key)) queue(part, -1);
    else if (signature?.result !== Result.Fresh || mapsItems(origin, signature)) return false;
    else if (signature.receiver === Use.KeepContents) queue(operands[0]!, 0);
    else if (COPIES.has(signature.params[0]) && operands.length > 1) queue(operands[1]!, 0);
    return false;
  }

  private holdsOnlyOthers(origin: Instruction): boolean {
    const { ownership, list } = this.unit.get("effects");
    if (origin.frame.parent !== null)
      return (
        origin.operands.every(({ op }) => op === Op.Spread || op === Op.Iterate) ||
        origin.op === Op.MethodCall
      );
    this.holders ??= new Set(
      list.filter(({ kind }) => kind === EffectKind.Capture).map(({ target }) => target),
    );
    return ownership[origin.id] === Ownership.Shallow && !this.holders.has(origin);
  }

  private freezerOf(root: Instruction): Instruction | null {
    if (this.freezers === null) {
      this.freezers = new Map();
      for (const { kind, target, at } of this.unit.get("effects").list.toReversed()) {
        if (kind !== EffectKind.Freeze) continue;
        this.freezers.set(target, at);
        if (target.op !== Op.Phi && target.op !== Op.Select) continue;
        for (const operand of target.operands) {
          if (operand.position < target.position) this.freezers.set(originOf(operand), at);
        }
      }
    }
    return this.freezers.get(root) ?? null;
  }

  /** `<List items={on ? a : b} />; a.push(1)` changes what React may have received. */
  private isFrozenAsChoice(root: Instruction, at: Instruction): boolean {
    const freezer = this.freezerOf(root);
    if (freezer === null || freezer.id > at.id) return false;
    return this.unit.get("dominators").dominates(freezer.block, at.block);
  }

  /** Whether `at` runs as a part of `outer`, rather than in a closure of it. */
  private runsWith(at: Instruction, outer: Frame): boolean {
    let { frame } = at;
    while (
      frame !== outer &&
      frame.parent !== null &&
      this.unit.get("closures").inlinedAt(frame) !== null
    ) {
      frame = frame.parent;
    }
    return frame === outer;
  }

  private record(
    at: Instruction,
    target: Instruction,
    root: Instruction,
    { throughRef, throughCall }: Trail,
    guessed: boolean,
  ): void {
    const { op } = root;
    const { allocates, ownership } = this.unit.get("effects");
    let frozenBy: Instruction | null = null;
    const isHook = this.unit.get("types").hookOf(root) !== HookKind.None;
    if (op !== Op.Global && !isHook) {
      const { root: own } = this.unit.get("hir");
      if (op === Op.Param ? root.frame !== own : !this.runsWith(root, own)) return;
      if (op !== Op.Param) {
        if (!allocates[root.id] || throughCall) return;
        if (this.runsWith(at, root.frame)) {
          const isFrozen = ownership[target.id] === Ownership.Frozen;
          if (!isFrozen && !this.isFrozenAsChoice(root, at)) return;
          frozenBy = this.freezerOf(root);
          if (frozenBy !== null && frozenBy.id > at.id) frozenBy = null;
          if (
            frozenBy === null &&
            ownership[root.id] !== Ownership.Frozen &&
            !root.has(Flag.Conditional)
          )
            return;
        }
      }
    }
    this.writes.push({
      at,
      target,
      root,
      frozenBy,
      throughRef,
      guessed,
      mayMissRoot: this.mayMissRoot,
    });
  }
}

/**
 * Finds the certain writes to anything but a value that is still being built.
 *
 * Needs: effects. Leaves the function unchanged.
 * Cost: O(instructions), and for each write the length of the way back to its object.
 */
export const findWrites = definePass({
  name: "findWrites",
  requires: ["hir", "dominators", "types", "closures", "effects"],
  provides: ["writes"],
  run(unit) {
    const finder = new WriteFinder(unit);
    for (const instruction of unit.get("hir").instructions) finder.visit(instruction);
    unit.set("writes", finder.writes);
  },
});
