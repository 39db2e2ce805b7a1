import {
  Evidence,
  Flag,
  isCall,
  MAY_OUTLIVE_RENDER,
  NO_VARIABLES,
  Op,
  originOf,
  variableOf,
  variablesBehind,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { isMutatorName } from "@rote/knowledge";

/** The `a` of `a.b[c]`. */
function baseOf(value: Instruction): Instruction {
  let base = value;
  while (base.op === Op.Property || base.op === Op.Index) base = base.operands[0]!;
  return base;
}

/**
 * The names through which a handler changes a context's value or an exported object. Other modules
 * read those and cannot know of the write, so it has to mark the object as it runs.
 */
export function findSharedWrites(
  unit: Unit<"types" | "closures" | "invocations">,
): ReadonlySet<Instruction> {
  const types = unit.get("types");
  const closures = unit.get("closures");
  const names = new Set<Instruction>();
  for (const mutation of unit.get("invocations").mutations) {
    const { at, root, evidence } = mutation;
    const isShared =
      root.op === Op.Global
        ? variableOf(mutation)?.isOpen
        : variablesBehind(mutation, types) !== NO_VARIABLES;
    if (
      !isShared ||
      evidence < Evidence.Command ||
      (evidence === Evidence.Command && !isMutatorName(at.name))
    )
      continue;
    if ((closures.timingOf(at.frame) & MAY_OUTLIVE_RENDER) === 0) continue;
    // In `rows.forEach((row) => row.n++)` the name is that of the list.
    for (let user: Instruction | null = at; user !== null; user = closures.inlinedAt(user.frame)) {
      const name = user.operands.map(baseOf).find((base) => {
        const origin = originOf(base);
        return (
          base.has(Flag.Expression) &&
          !base.has(Flag.Verbatim) &&
          (base.op === Op.Global
            ? base === root && root.binding.member === undefined
            : baseOf(origin) === root)
        );
      });
      if (name !== undefined && !isCall(name)) names.add(name);
    }
  }
  return names;
}
