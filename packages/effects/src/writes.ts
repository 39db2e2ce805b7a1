import {
  definePass,
  EffectKind,
  Flag,
  HookKind,
  Op,
  originOf,
  Ownership,
  Use,
  type Frame,
  type Instruction,
  type Unit,
  type Write,
} from "@rote/hir";
import { changesBuiltin, isDateMutatorName, isMutatorName } from "@rote/knowledge";
import { WriteRoots, type WriteRoot } from "./write-roots.js";

type Given = Unit<"hir" | "dominators" | "types" | "closures" | "effects">;

/** Tells which instructions write, and which of the objects that they reach are not theirs to change. */
class WriteFinder {
  readonly writes: Write[] = [];
  private readonly roots: WriteRoots;
  private freezers: Map<Instruction, Instruction> | null = null;

  constructor(private readonly unit: Given) {
    this.roots = new WriteRoots(unit);
  }

  visit(at: Instruction): void {
    const { op, operands } = at;
    if (op === Op.SetProperty) this.roots.noteAssignment(at);
    if (op === Op.SetProperty || op === Op.Delete) return this.trace(at, operands[0]!, false);
    if (op !== Op.MethodCall) return;
    this.roots.noteCall(at);
    const signature = this.unit.get("types").signatureOf(at);
    if (signature === null) {
      if (isMutatorName(at.name) || this.changesDateInState(at) || changesBuiltin(at))
        this.trace(at, operands[0]!, true);
    } else if (signature.receiver === Use.Mutate) this.trace(at, operands[0]!, false);
    else if (signature.params[0] === Use.Mutate && operands.length > 1) {
      this.trace(at, operands[1]!, false);
    }
  }

  /** On anything but state, `setDate` is far more often a setter that was passed down. */
  private changesDateInState({ name, operands }: Instruction): boolean {
    if (!isDateMutatorName(name)) return false;
    const state = originOf(operands[0]!);
    return (
      state.op === Op.Iterate &&
      this.unit.get("types").hookOf(state.operands[0]!) === HookKind.State
    );
  }

  /** The first element or hook call that receives a value. */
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
    const freezer = this.freezerBefore(root, at);
    return freezer !== null && this.unit.get("dominators").dominates(freezer.block, at.block);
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

  private trace(at: Instruction, target: Instruction, guessed: boolean): void {
    for (const found of this.roots.of(at, target)) {
      const { root, throughRef, mayMissRoot } = found;
      let frozenBy: Instruction | null = null;
      if (!this.comesFromOutside(root)) {
        if (!this.isMadeByRender(found)) continue;
        // A closure that outlives the render may not change it at all; render may, until it is frozen.
        if (this.runsWith(at, root.frame)) {
          if (!this.isFrozenAt(at, target, root)) continue;
          frozenBy = this.freezerBefore(root, at);
        }
      }
      this.writes.push({ at, target, root, frozenBy, throughRef, guessed, mayMissRoot });
    }
  }

  private comesFromOutside(root: Instruction): boolean {
    if (root.op === Op.Param) return root.frame.parent === null;
    return root.op === Op.Global || this.unit.get("types").hookOf(root) !== HookKind.None;
  }

  private isMadeByRender({ root, throughCall }: WriteRoot): boolean {
    if (throughCall || root.op === Op.Param || !this.unit.get("effects").allocates[root.id])
      return false;
    return this.unit.get("closures").isPartOfRender(root.frame);
  }

  /** Whether render has handed an object of its own to React by the time of a write. */
  private isFrozenAt(at: Instruction, target: Instruction, root: Instruction): boolean {
    const { ownership } = this.unit.get("effects");
    // Inference follows no change to a function, even through a name that it takes for mutable.
    if (root.op === Op.Function && ownership[root.id] === Ownership.Frozen) return true;
    if (ownership[target.id] !== Ownership.Frozen) return this.isFrozenAsChoice(root, at);
    return (
      this.freezerBefore(root, at) !== null ||
      ownership[root.id] === Ownership.Frozen ||
      root.has(Flag.Conditional)
    );
  }

  private freezerBefore(root: Instruction, at: Instruction): Instruction | null {
    const freezer = this.freezerOf(root);
    return freezer !== null && freezer.id <= at.id ? freezer : null;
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
    return { writes: finder.writes };
  },
});
