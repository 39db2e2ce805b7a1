import {
  countBefore,
  Flag,
  isNullishConstant,
  Op,
  type Block,
  type Dominators,
  type HirFunction,
  type Instruction,
  type PathStep,
} from "@rote/hir";

/** A definition, or a property path from one, with the places where it is known not to be nullish. */
class Evidence {
  readonly proofs: { readonly block: Block; readonly from: number }[] = [];
  private children: Map<string, Evidence> | null = null;

  find(name: string): Evidence | undefined {
    return this.children?.get(name);
  }

  child(name: string): Evidence {
    let child = (this.children ??= new Map()).get(name);
    if (child === undefined) this.children.set(name, (child = new Evidence()));
    return child;
  }
}

/** Only the newest proofs are tried, which keeps a query's cost constant. */
const PROOFS_TRIED = 8;

const NEVER_NULLISH = new Set([
  Op.Object,
  Op.Array,
  Op.Function,
  Op.Jsx,
  Op.New,
  Op.Rest,
  Op.Template,
]);

/** Knows where a path cannot be nullish: after it has been dereferenced, or has passed a test. */
export class NonNullFacts {
  private readonly roots = new Map<Instruction, Evidence>();

  constructor(
    fn: HirFunction,
    private readonly dominators: Dominators,
    /** React always passes an object to a component. */
    private readonly props: Instruction | undefined,
  ) {
    for (let id = 0; id < fn.bodySize; id++) {
      const instruction = fn.instructions[id]!;
      const { op, block } = instruction;
      if (instruction.has(Flag.Unsure)) continue;
      if (op === Op.Branch) this.learnFromBranch(instruction);
      else if (op === Op.Property || op === Op.Index || op === Op.MethodCall) {
        if (!instruction.has(Flag.InChain)) this.prove(instruction.operands[0]!, block, id + 1);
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
    let evidence = this.roots.get(definition);
    for (let index = 0; index < length; index++) evidence = evidence?.find(steps[index]!.name);
    if (evidence === undefined) return false;
    const { proofs } = evidence;
    const low = countBefore(proofs, until + 1, ({ from }) => from);
    for (let index = low - 1; index >= Math.max(0, low - PROOFS_TRIED); index--) {
      const { block, from } = proofs[index]!;
      if (from >= since && from <= until && this.dominators.dominates(block, at)) return true;
    }
    return false;
  }

  private isObject(definition: Instruction): boolean {
    if (definition.op === Op.Capture)
      return definition.operands.length > 0 && this.isObject(definition.operands[0]!);
    if (definition.op !== Op.Store) return false;
    const value = definition.operands[0]!;
    return value === this.props || NEVER_NULLISH.has(value.op);
  }

  /** Proves `value`, and so each object on the way to it. */
  private prove(value: Instruction, block: Block, from: number): Evidence | null {
    let evidence: Evidence | null = null;
    if (value.op === Op.Property && !value.has(Flag.Pattern)) {
      evidence = this.prove(value.operands[0]!, block, from)?.child(value.name) ?? null;
    } else if (value.op === Op.Load && value.operands.length > 0 && value.variable!.cell === null) {
      const definition = value.operands[0]!;
      evidence = this.roots.get(definition) ?? null;
      if (evidence === null) this.roots.set(definition, (evidence = new Evidence()));
    }
    if (evidence === null) return null;
    const last = evidence.proofs[evidence.proofs.length - 1];
    if (last === undefined || !this.dominators.dominates(last.block, block) || last.from > from) {
      evidence.proofs.push({ block, from });
    }
    return evidence;
  }

  private learnFromBranch({ block, name, operands }: Instruction): void {
    block.successors.forEach((successor, index) => {
      if (successor.predecessors.length !== 1) return;
      if (name === "if") this.learnFromTest(operands[0]!, index === 0, successor);
      else if (name === "nullish" && index === 1)
        this.prove(operands[0]!, successor, successor.start);
    });
  }

  private learnFromTest(test: Instruction, truthy: boolean, block: Block): void {
    const { op, name, operands } = test;
    if (op === Op.Unary && name === "!") this.learnFromTest(operands[0]!, !truthy, block);
    else if (op === Op.Select && name === (truthy ? "&&" : "||")) {
      for (const operand of operands) this.learnFromTest(operand, truthy, block);
    } else if (op === Op.Binary) {
      const excludesNullish = name === (truthy ? "!=" : "==") && isNullishConstant(operands[1]!);
      if (excludesNullish) this.prove(operands[0]!, block, block.start);
    } else if (truthy) this.prove(test, block, block.start);
  }
}
