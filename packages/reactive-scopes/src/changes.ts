import { HookKind, isCallOrNew, isMemoHook, Op, ScopeKind, table, type Unit } from "@rote/hir";
import type { TrustedCalls } from "./trusted-calls.js";

type Given = Unit<"hir" | "types" | "effects" | "reactivity" | "removed" | "scopes" | "pruning">;

/**
 * The values that a guard has to compare: the reactive ones, and those that are not but are still
 * made anew, because no guard keeps them.
 */
export function findChangingValues(unit: Given, trusted: TrustedCalls): boolean[] {
  const { schedule } = unit.get("hir");
  const { allocates } = unit.get("effects");
  const tree = unit.get("scopes");
  const { ownerOf } = tree;
  const pruning = unit.get("pruning");
  const reactivity = unit.get("reactivity");
  const removed = unit.get("removed");
  const types = unit.get("types");
  const changes = table(schedule.length, false);
  const remade = table(schedule.length, false);
  for (const instruction of schedule) {
    const { id, op, operands } = instruction;
    if (removed[id] || op === Op.Constant) continue;
    const hook = types.hookOf(instruction);
    // An item makes a trusted call again for each new array.
    let isRemade =
      isCallOrNew(instruction) && Boolean(tree.cacheAt(instruction)) && trusted.has(instruction);
    if (isMemoHook(hook)) {
      isRemade ||= operands[2]?.operands.some((entry) => remade[entry.id]) ?? false;
    } else if (hook === HookKind.None) {
      for (const operand of operands) isRemade ||= remade[operand.id]!;
      if (allocates[id] && !reactivity[id] && !isRemade) {
        const owner = pruning.nearestLive(ownerOf[id] ?? null);
        isRemade =
          owner === null ||
          owner.kind === ScopeKind.Run ||
          owner.frame !== instruction.frame ||
          owner.items !== tree.cacheAt(instruction);
      }
    }
    remade[id] = isRemade;
    changes[id] = isRemade || reactivity[id]!;
  }
  return changes;
}
