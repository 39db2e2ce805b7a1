import {
  CHILD_KEY,
  isMemoCallback,
  Op,
  passesOn,
  TAG_KEY,
  TypeKind,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { rendersList } from "@rote/knowledge";

/** Only so many uses are followed. */
const MAX_FOLLOWED = 64;

const HOLDS_OR_PICKS = new Set([Op.Select, Op.Phi, Op.Array, Op.Object, Op.Spread, Op.Iterate]);

/** Whether the identities of an array's items can save a render: in a list, in one of the project's components, or for a hook's caller. */
export function reachesList(
  array: Instruction,
  unit: Unit<"uses" | "types" | "closures">,
): boolean {
  const types = unit.get("types");
  const values = new Set([array]);
  for (const value of values) {
    if (values.size > MAX_FOLLOWED) break;
    for (const user of unit.get("uses").of(value)) {
      const { op, operands, frame } = user;
      if (op === Op.Jsx) {
        if (
          value.key === CHILD_KEY ||
          (operands[0]!.key === TAG_KEY && types.of(operands[0]!).signature !== null)
        )
          return true;
      } else if (op === Op.Return) {
        const call = isMemoCallback(frame, unit)
          ? frame.creation!.parent
          : unit.get("closures").inlinedAt(frame);
        if (call !== null) values.add(call);
        else if (frame.parent === null && unit.target.kind === "hook") return true;
      } else if (op === Op.MethodCall && operands[0] === value) {
        if (rendersList(user, types)) return true;
        if (types.of(user).kind === TypeKind.Array) values.add(user);
      } else if (passesOn(user) || HOLDS_OR_PICKS.has(op)) values.add(user);
    }
  }
  return false;
}
