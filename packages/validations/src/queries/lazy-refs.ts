import { isNullishConstant, Op, type Block, type Instruction, type Uses } from "@rote/hir";

function isEmptyValue(value: Instruction): boolean {
  return isNullishConstant(value) || (value.op === Op.Constant && value.constant === "undefined");
}

/** The block that runs only if the value of `read` is empty, where `read` is part of such a test. */
export function blockIfEmpty(read: Instruction, uses: Uses): Block | null {
  let test = read.parent?.name === "typeof" ? read.parent : read;
  /** What the test gives for an empty value. */
  let outcome = false;
  const comparison = test.parent;
  if (comparison?.op === Op.Binary && /^[!=]==?$/.test(comparison.name)) {
    if (!comparison.operands.some(isEmptyValue)) return null;
    outcome = comparison.name.startsWith("=");
    test = comparison;
  }
  let block: Block | null = null;
  for (;;) {
    const branch = uses.of(test).find(({ op }) => op === Op.Branch);
    if (branch !== undefined) {
      const next = branch.block.successors[outcome || branch.name === "nullish" ? 0 : 1];
      if (next?.predecessors.length === 1) block = next;
    }
    const { parent } = test;
    if (parent?.op === Op.Unary && parent.name === "!") outcome = !outcome;
    else if (parent?.op !== Op.Select || parent.name !== (outcome ? "&&" : "||")) return block;
    test = parent;
  }
}
