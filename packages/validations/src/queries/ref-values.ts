import { Op, TypeKind, type Instruction, type Unit } from "@rote/hir";
import { REF_CONTENT } from "@rote/knowledge";

/** By id, whether a value is computed from a ref. */
export function findRefValues(unit: Unit<"hir" | "types">): readonly boolean[] {
  const { instructions, bodySize } = unit.get("hir");
  const types = unit.get("types");
  const fromRef = new Array<boolean>(instructions.length).fill(false);
  const isMarked = ({ id }: Instruction): boolean => fromRef[id]!;
  const isFromRef = (value: Instruction): boolean =>
    isMarked(value) || (value.op === Op.Phi && value.operands.some(isMarked));
  for (let id = 0; id < bodySize; id++) {
    const instruction = instructions[id]!;
    const { op, name, operands } = instruction;
    fromRef[id] =
      types.of(instruction).kind === TypeKind.Ref ||
      (op === Op.Property && name === REF_CONTENT) ||
      operands.some(isFromRef);
  }
  return fromRef;
}
