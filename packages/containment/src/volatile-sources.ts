import { MAY_OUTLIVE_RENDER, Op, originOf, TAG_KEY, Volatile, type Unit } from "@rote/hir";
import { markListedValues } from "./listed-values.js";
import { markChangedLater, markWrites } from "./written-values.js";

type Given = Unit<
  | "hir"
  | "types"
  | "closures"
  | "origins"
  | "invocations"
  | "effects"
  | "writes"
  | "ranges"
  | "dependencyLists"
>;

/** A variable that a handler assigns starts afresh in each render, and so must its closures. */
function markReassignedLater(unit: Unit<"hir" | "closures">, values: Volatile[]): boolean {
  const { instructions, bodySize } = unit.get("hir");
  const closures = unit.get("closures");
  let found = false;
  for (let id = bodySize; id < instructions.length; id++) {
    const { op, variable, frame } = instructions[id]!;
    if (op !== Op.Cell || frame.parent !== null) continue;
    for (const store of variable!.stores) {
      if (store.frame === frame || closures.inlinedAt(store.frame)?.frame === frame) continue;
      if ((closures.timingOf(store.frame) & MAY_OUTLIVE_RENDER) === 0 && !store.frame.suspends)
        continue;
      values[id] = Volatile.Reassigned;
      found = true;
    }
  }
  return found;
}

/** A cached component would keep the state that the source resets in each render. */
function markNewComponents(unit: Unit<"hir">, values: Volatile[]): boolean {
  const { instructions, frames } = unit.get("hir");
  if (frames.length === 1) return false;
  let found = false;
  for (const tag of instructions) {
    if (tag.op !== Op.Load || tag.key !== TAG_KEY || originOf(tag).op !== Op.Function) continue;
    values[originOf(tag).id] = Volatile.NewComponent;
    found = true;
  }
  return found;
}

/** Marks the values that other code makes volatile. Returns whether there are any. */
export function findVolatileSources(unit: Given, values: Volatile[]): boolean {
  const hasWrites = unit.get("writes").length > 0;
  if (hasWrites) markWrites(unit, values);
  const isReassigned = markReassignedLater(unit, values);
  const isListed = markListedValues(unit, values);
  const isChanged = markChangedLater(unit, values);
  return markNewComponents(unit, values) || hasWrites || isReassigned || isListed || isChanged;
}
