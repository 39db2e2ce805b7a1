import {
  EffectKind,
  Flag,
  objectChoices,
  Op,
  originOf,
  Ownership,
  Result,
  Use,
  type Instruction,
  type Signature,
  type Unit,
  type Write,
} from "@rote/hir";
import {
  isAdderName,
  isRefContent,
  makesPairs,
  mayYieldNewItems,
  readsPartOfCopy,
} from "@rote/knowledge";
import { Assignments } from "./assignments.js";
import { ParameterSources } from "./parameter-sources.js";

type Given = Unit<"hir" | "dominators" | "types" | "closures" | "effects">;

const COPIES = new Set<Use | undefined>([Use.KeepContents, Use.KeepItems, Use.Share]);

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
  if (signature !== null && makesPairs(signature)) return depth === 1;
  return signature?.rest === Use.Keep && operands.length > 1;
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

/** A value that a write may reach, and that comes from no other. */
export interface WriteRoot extends Pick<Write, "root" | "throughRef" | "mayMissRoot"> {
  readonly throughCall: boolean;
}

/** Follows writes back through reads, choices, parameters and shallow copies. */
export class WriteRoots {
  private holders: Set<Instruction> | null = null;
  private parameters: ParameterSources | null = null;
  private assignments: Assignments | null = null;
  /** The objects that a method has added to, so far. */
  private extended: Set<Instruction> | null = null;
  /** Whether the write in hand has passed a copy that also holds objects of its own. */
  private mayMissRoot = false;
  /** Whether the write in hand is one that a pair takes: `pair[1] = 0`, `pair.reverse()`. */
  private fitsPair = false;

  constructor(private readonly unit: Given) {}

  /** Takes each `SetProperty`, in evaluation order. */
  noteAssignment(assignment: Instruction): void {
    (this.assignments ??= new Assignments(this.unit)).add(assignment);
  }

  /** Takes each `MethodCall`, in evaluation order. */
  noteCall({ name, operands }: Instruction): void {
    if (isAdderName(name)) (this.extended ??= new Set()).add(originOf(operands[0]!));
  }

  private usesRefContent({ name, operands }: Instruction): boolean {
    return isRefContent(name, operands[0]!, this.unit.get("types"));
  }

  /** The write lands in an item of `iterable`, which may be a pair that a `Map` has only just made. */
  private noteIterated(iterable: Instruction): void {
    this.mayMissRoot ||= this.fitsPair && mayYieldNewItems(this.unit.get("types").of(iterable));
  }

  /** Follows the target of a write back to each value that it may have come from. */
  of(at: Instruction, target: Instruction): WriteRoot[] {
    const roots: WriteRoot[] = [];
    const seen = new Set<Instruction>();
    this.mayMissRoot = false;
    this.fitsPair = at.op === Op.MethodCall || at.operands[2]?.op === Op.Constant;
    const throughRef = this.usesRefContent(at);
    const pending: Trail[] = [{ value: target, depth: 0, key: "", throughRef, throughCall: false }];
    for (let trail = pending.pop(); trail !== undefined; trail = pending.pop()) {
      const origin = this.assignments?.assignedValueOf(trail.value) ?? originOf(trail.value);
      if (seen.has(origin)) continue;
      if (seen.add(origin).size > MAX_TRAIL) break;
      if (this.follow(origin, trail, pending)) continue;
      roots.push({
        root: origin,
        throughRef: trail.throughRef,
        throughCall: trail.throughCall,
        mayMissRoot: this.mayMissRoot,
      });
    }
    return roots;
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
        const isRef = throughRef || this.usesRefContent(origin);
        if (op === Op.Iterate && depth === 0 && !origin.has(Flag.Pattern))
          this.noteIterated(operands[0]!);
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
        for (const operand of objectChoices(origin)) queue(operand, 0);
        return true;
      case Op.Load:
        for (const store of origin.variable!.stores) queue(store.operands[0]!, 0);
        return true;
      case Op.Param: {
        const call = this.unit.get("closures").inlinedAt(origin.frame);
        if (call !== null) {
          const index = call.operands.indexOf(origin.frame.creation!) - 1;
          // `Array.from(pairs, (pair) => …)`.
          if (index > 0 && depth === 0) this.noteIterated(call.operands[index]!);
          queue(call.operands[index]!, 1);
        } else if (origin.frame.parent === null) return false;
        else {
          for (const source of (this.parameters ??= new ParameterSources(
            this.unit,
            this.unit.get("closures"),
          )).of(origin)) {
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
    if (key !== "" && readsPartOfCopy(this.unit.get("types").of(origin), key)) return false;
    this.mayMissRoot ||= this.extended?.has(origin) || addsObjects(origin, signature, depth);
    if (op === Op.Rest) queue(operands[0]!, 0);
    else if (op === Op.Array || op === Op.Object)
      for (const part of partsAt(origin, key)) queue(part, -1);
    else if (signature?.result !== Result.Fresh || mapsItems(origin, signature)) return false;
    else if (COPIES.has(signature.receiver)) queue(operands[0]!, 0);
    else if (COPIES.has(signature.params[0]) && operands.length > 1) {
      if (depth === 1 && signature.params[0] === Use.KeepItems) this.noteIterated(operands[1]!);
      queue(operands[1]!, 0);
    }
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
}
