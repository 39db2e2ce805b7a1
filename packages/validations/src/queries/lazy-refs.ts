import { Op, type Block, type Instruction } from "@rote/hir";

function isNullish({ op, constant }: Instruction): boolean {
  return op === Op.Constant && (constant === null || constant === undefined);
}

/** The block that runs only if the value of `read` is empty, where `read` is part of such a test. */
export function blockIfEmpty(
  read: Instruction,
  instructions: readonly Instruction[],
): Block | null {
  let test = read;
  let whenEmpty = false;
  for (let { parent } = test; parent !== null; { parent } = test) {
    const { op, name, operands } = parent;
    if (op === Op.Unary && name === "!") whenEmpty = !whenEmpty;
    else if (
      op === Op.Binary &&
      test === read &&
      /^[!=]==?$/.test(name) &&
      operands.some(isNullish)
    ) {
      whenEmpty = name.startsWith("=");
    } else if (op !== Op.Select || name !== (whenEmpty ? "&&" : "||") || operands[0] === test)
      break;
    test = parent;
  }
  const branch = instructions[test.id + 1];
  if (branch?.op !== Op.Branch || branch.operands[0] !== test) return null;
  const block = branch.block.successors[whenEmpty || branch.name === "nullish" ? 0 : 1];
  return block?.predecessors.length === 1 ? block : null;
}
