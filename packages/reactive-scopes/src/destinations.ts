import { Op, passesOn, TAG_KEY, TypeKind, type Instruction, type Unit } from "@rote/hir";
import { rendersList } from "@rote/knowledge";

/** Bits for the places where the identity of a value, or of its items, saves a render. */
export enum Destination {
  None = 0,
  /** A list of elements is made from it, or it is one. */
  List = 1,
  /** A component of the project's gets it, or a hook's caller does. */
  Other = 2,
}

/** Only so many uses are followed. */
const MAX_FOLLOWED = 64;

const HOLDS_OR_PICKS = new Set([Op.Select, Op.Phi, Op.Array, Op.Object, Op.Spread, Op.Iterate]);

/** @param followsCopies Whether it is the items that count, which a copy of the array has too. */
export function destinationsOf(
  start: Instruction,
  followsCopies: boolean,
  unit: Unit<"uses" | "types" | "closures">,
): Destination {
  const types = unit.get("types");
  let found = Destination.None;
  const values = new Set([start]);
  for (const value of values) {
    if (values.size > MAX_FOLLOWED) break;
    for (const user of unit.get("uses").of(value)) {
      const { op, operands, frame } = user;
      if (op === Op.Jsx) {
        if (value.key === "children") found |= Destination.List;
        else if (operands[0]!.key === TAG_KEY && types.of(operands[0]!).signature !== null)
          found |= Destination.Other;
      } else if (op === Op.Return) {
        const call = unit.get("closures").inlinedAt(frame);
        if (call !== null) values.add(call);
        else if (frame.parent === null && unit.target.kind === "hook") found |= Destination.Other;
      } else if (op === Op.MethodCall && operands[0] === value) {
        if (rendersList(user, types)) found |= Destination.List;
        else if (followsCopies && types.of(user).kind === TypeKind.Array) values.add(user);
      } else if (passesOn(user) || (HOLDS_OR_PICKS.has(op) && (followsCopies || op !== Op.Iterate)))
        values.add(user);
    }
  }
  return found;
}
