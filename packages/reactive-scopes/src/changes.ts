import { HookKind, isCallOrNew, isMemoHook, Op, ScopeKind, table, type Unit } from "@rote/hir";
import { runsUnseenCode } from "./trusted-calls.js";

type Given = Unit<"hir" | "types" | "effects" | "reactivity" | "removed" | "scopes" | "pruning">;

/**
 * The values that a guard has to compare: the reactive ones, and those that are not but are still
 * made anew, because no guard keeps them.
 */
export function findChangingValues(unit: Given): boolean[] {
  const { schedule } = unit.get("hir");
  const { allocates } = unit.get("effects");
  const { ownerOf, itemCaches } = unit.get("scopes");
  // These run an unseen call again for each new array.
  const listed = new Set(itemCaches.map(({ frame }) => frame));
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
    let isRemade =
      isCallOrNew(instruction) &&
      listed.has(instruction.frame) &&
      runsUnseenCode(instruction, types);
    if (isMemoHook(hook)) {
      isRemade ||= operands[2]?.operands.some((entry) => remade[entry.id]) ?? false;
    } else if (hook === HookKind.None) {
      for (const operand of operands) isRemade ||= remade[operand.id]!;
      if (allocates[id] && !reactivity[id] && !isRemade) {
        const owner = pruning.nearestLive(ownerOf[id] ?? null);
        isRemade =
          owner === null || owner.kind === ScopeKind.Run || owner.frame !== instruction.frame;
      }
    }
    remade[id] = isRemade;
    changes[id] = isRemade || reactivity[id]!;
  }
  return changes;
}
