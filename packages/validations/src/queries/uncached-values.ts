import { HookKind, Op, originOf, Pruned, type Instruction, type Unit } from "@rote/hir";

/** The expression that makes a list's entry a new object in every render, if one does. */
export function uncachedSource(entry: Instruction, unit: Unit): Instruction | null {
  const { allocates } = unit.get("effects");
  const { ownerOf } = unit.get("scopes");
  const types = unit.get("types");
  const origins = new Set([originOf(entry)]);
  for (const origin of origins) {
    if (origin.op === Op.Phi || origin.op === Op.Select) {
      // The left of `&&` is the result only where it is falsy.
      for (const operand of origin.operands.slice(origin.name === "&&" ? 1 : 0))
        origins.add(originOf(operand));
    } else if (
      allocates[origin.id] &&
      types.hookOf(origin) === HookKind.None &&
      !types.seemsPrimitive(origin)
    ) {
      let scope = ownerOf[origin.id] ?? null;
      while (scope !== null && scope.pruned !== Pruned.No) scope = scope.parent;
      if (scope === null) return origin;
    }
  }
  return null;
}
