import { Op, passesOn, TypeKind, type Instruction, type Unit } from "@rote/hir";
import { searchesByIdentity } from "@rote/knowledge";

/** Only so many uses are followed, after which one is taken to compare. */
const MAX_FOLLOWED = 100;

/** Whether the function tells a value, or a part of it, from an equal one: `a === b`, `rows.indexOf(a)`. */
export function isComparedByIdentity(start: Instruction, unit: Unit<"uses" | "types">): boolean {
  const types = unit.get("types");
  const values = new Set([start]);
  for (const value of values) {
    if (values.size > MAX_FOLLOWED) return true;
    for (const user of unit.get("uses").of(value)) {
      const { op, name, operands } = user;
      if (
        passesOn(user) ||
        op === Op.Select ||
        op === Op.Phi ||
        op === Op.Index ||
        op === Op.Iterate
      )
        values.add(user);
      else if (op === Op.MethodCall && searchesByIdentity(name)) return true;
      else if (
        op === Op.Binary &&
        name.endsWith("==") &&
        operands.every((operand) => types.of(operand).kind !== TypeKind.Primitive)
      )
        return true;
    }
  }
  return false;
}
