import {
  Flag,
  HookKind,
  Op,
  originOf,
  passesOn,
  Timing,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { isMutatorName, isPromiseMethod } from "@rote/knowledge";

/** A call that is made after the render, for its effect or for a promise: `api.delete(id)`. */
function isCommand(call: Instruction, unit: Unit<"closures">): boolean {
  const { op, name, frame, parent } = call;
  if (op !== Op.MethodCall || unit.get("closures").timingOf(frame) & Timing.Render) return false;
  if (call.has(Flag.Unused) || frame.suspends || isMutatorName(name)) return true;
  return parent?.op === Op.MethodCall && isPromiseMethod(parent.name);
}

function isDependencyList({ op, parent }: Instruction, unit: Unit<"types">): boolean {
  if (op !== Op.Array || parent === null) return false;
  const hook = unit.get("types").hookOf(parent);
  return hook === HookKind.Effect || hook === HookKind.Callback;
}

/**
 * The values whose contents may reach the screen, which are all but those that are only given
 * commands. A change to any other value can leave no cache stale.
 */
export function findShownValues(
  unit: Unit<"hir" | "types" | "closures">,
): ReadonlySet<Instruction> {
  const shown = new Set<Instruction>();
  for (const user of unit.get("hir").instructions) {
    const { op, operands } = user;
    if (passesOn(user) && operands.length < 2) continue;
    if (op === Op.Function || isDependencyList(user, unit)) continue;
    for (let index = isCommand(user, unit) ? 1 : 0; index < operands.length; index++)
      shown.add(originOf(operands[index]!));
  }
  return shown;
}
