import type { Primitive } from "@rote/edits";
import {
  definePass,
  Flag,
  Op,
  table,
  type Block,
  type Dominators,
  type HirFunction,
  type Instruction,
} from "@rote/hir";
import { evaluateBinary, evaluateUnary, NOT_CONSTANT, type Evaluated } from "./evaluate.js";

/**
 * After Wegman and Zadeck, "Constant Propagation with Conditional Branches" (1991): a phi ignores
 * the edges that a constant test rules out. What a loop carries round is taken to vary, so one
 * sweep in evaluation order is enough.
 */
class Propagation {
  readonly constants = new Map<number, Primitive>();
  /** The successor that a block's constant test never takes. Most functions have none. */
  private readonly notTaken = new Map<Block, Block>();
  private readonly dead: boolean[];
  private settledBlocks = 0;

  constructor(
    private readonly fn: HirFunction,
    private readonly dominators: Dominators,
  ) {
    this.dead = table(fn.blocks.length, false);
    for (const instruction of fn.schedule) {
      // A closure may run before a constant has its value, so only the function's own code counts.
      if (instruction.frame.parent !== null || instruction.has(Flag.Rewritten)) continue;
      const value = this.evaluate(instruction);
      if (value !== NOT_CONSTANT) this.constants.set(instruction.id, value);
    }
  }

  private valueOf({ id }: Instruction): Evaluated {
    return this.constants.has(id) ? this.constants.get(id) : NOT_CONSTANT;
  }

  private evaluate(instruction: Instruction): Evaluated {
    const { op, operands, name } = instruction;
    if (op === Op.Constant) return instruction.constant;
    if (op === Op.Phi) return this.meet(instruction);
    if (
      op !== Op.Load &&
      op !== Op.Store &&
      op !== Op.Unary &&
      op !== Op.Binary &&
      op !== Op.Branch
    )
      return NOT_CONSTANT;
    const first = operands.length === 0 ? NOT_CONSTANT : this.valueOf(operands[0]!);
    if (first === NOT_CONSTANT) return first;
    switch (op) {
      case Op.Load:
        return this.dominators.dominates(operands[0]!.block, instruction.block)
          ? first
          : NOT_CONSTANT;
      case Op.Unary:
        return evaluateUnary(name, first);
      case Op.Binary: {
        const second = this.valueOf(operands[1]!);
        return second === NOT_CONSTANT ? second : evaluateBinary(name, first, second);
      }
      case Op.Branch: {
        const { block } = instruction;
        const other = name === "if" ? block.successors[first ? 1 : 0] : undefined;
        if (other !== undefined) this.notTaken.set(block, other);
        return NOT_CONSTANT;
      }
      default:
        return first;
    }
  }

  private isLive(from: Block, to: Block): boolean {
    return !this.dead[from.id] && this.notTaken.get(from) !== to;
  }

  private meet({ block, operands }: Instruction): Evaluated {
    for (; this.settledBlocks < block.id; this.settledBlocks++) {
      const earlier = this.fn.blocks[this.settledBlocks]!;
      const isEntered = earlier.predecessors.some(
        (from) => from.id < earlier.id && this.isLive(from, earlier),
      );
      this.dead[earlier.id] = !isEntered && earlier !== earlier.frame.entry;
    }
    const inputs = operands.filter((_, index) => this.isLive(block.predecessors[index]!, block));
    const value = inputs.length === 0 ? NOT_CONSTANT : this.valueOf(inputs[0]!);
    return inputs.every((input) => Object.is(this.valueOf(input), value)) ? value : NOT_CONSTANT;
  }
}

/**
 * Finds the values that are the same primitive on every path that can run.
 *
 * Needs: SSA form. Leaves the function unchanged.
 * Cost: O(instructions + edges).
 */
export const propagateConstants = definePass({
  name: "propagateConstants",
  requires: ["hir", "ssa", "dominators"],
  provides: ["constants"],
  run(unit) {
    return { constants: new Propagation(unit.get("hir"), unit.get("dominators")).constants };
  },
});
