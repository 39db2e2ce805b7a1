import { HookKind, objectChoices, Op, originOf, type Instruction, type Unit } from "@rote/hir";

/** The expression that makes a list's entry a new object in every render, if one does. */
export function uncachedSource(
  entry: Instruction,
  unit: Unit<"types" | "effects" | "scopes" | "guards">,
): Instruction | null {
  const { allocates } = unit.get("effects");
  const { ownerOf } = unit.get("scopes");
  const types = unit.get("types");
  const origins = new Set([originOf(entry)]);
  for (const origin of origins) {
    if (origin.op === Op.Phi || origin.op === Op.Select) {
      for (const operand of objectChoices(origin)) origins.add(originOf(operand));
    } else if (
      allocates[origin.id] &&
      types.hookOf(origin) === HookKind.None &&
      !types.seemsPrimitive(origin)
    ) {
      if (unit.get("guards").pruning.nearestLive(ownerOf[origin.id] ?? null) === null)
        return origin;
    }
  }
  return null;
}
