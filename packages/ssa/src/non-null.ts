import {
  Flag,
  isNeverNullish,
  isNullishConstant,
  Op,
  type Block,
  type Dominators,
  type HirFunction,
  type Instruction,
  type PathStep,
} from "@rote/hir";
import { PathEvidence } from "./path-evidence.js";

/** Knows where a path cannot be nullish: after it has been dereferenced, or has passed a test. */
export class NonNullFacts {
  private readonly evidence: PathEvidence;

  constructor(
    fn: HirFunction,
    dominators: Dominators,
    /** React always passes an object to a component. */
    private readonly props: Instruction | undefined,
  ) {
    this.evidence = new PathEvidence(dominators);
    for (let id = 0; id < fn.bodySize; id++) {
      const instruction = fn.instructions[id]!;
      const { op, block } = instruction;
      if (instruction.has(Flag.Unsure)) continue;
      if (op === Op.Branch) this.learnFromBranch(instruction);
      else if (op === Op.Property || op === Op.Index || op === Op.MethodCall) {
        if (!instruction.has(Flag.InChain))
          this.evidence.prove(instruction.operands[0]!, block, id + 1);
      }
    }
  }

  /** Whether the first `length` steps from `definition` give a value that has properties. */
  holds(
    definition: Instruction,
    steps: readonly PathStep[],
    length: number,
    at: Block,
    since: number,
    until: number,
  ): boolean {
    if (length === 0 && this.isObject(definition)) return true;
    return this.evidence.holds(definition, steps, length, at, since, until);
  }

  private isObject(definition: Instruction): boolean {
    if (definition.op === Op.Capture)
      return definition.operands.length > 0 && this.isObject(definition.operands[0]!);
    if (definition.op !== Op.Store) return false;
    const value = definition.operands[0]!;
    return value === this.props || isNeverNullish(value);
  }

  private learnFromBranch({ block, name, operands }: Instruction): void {
    block.successors.forEach((successor, index) => {
      if (successor.predecessors.length !== 1) return;
      if (name === "if") this.learnFromTest(operands[0]!, index === 0, successor);
      else if (name === "nullish" && index === 1)
        this.evidence.prove(operands[0]!, successor, successor.start);
    });
  }

  private learnFromTest(test: Instruction, truthy: boolean, block: Block): void {
    const { op, name, operands } = test;
    if (op === Op.Unary && name === "!") this.learnFromTest(operands[0]!, !truthy, block);
    else if (op === Op.Select && name === (truthy ? "&&" : "||")) {
      for (const operand of operands) this.learnFromTest(operand, truthy, block);
    } else if (op === Op.Binary) {
      const excludesNullish = name === (truthy ? "!=" : "==") && isNullishConstant(operands[1]!);
      if (excludesNullish) this.evidence.prove(operands[0]!, block, block.start);
    } else if (truthy) this.evidence.prove(test, block, block.start);
  }
}
