import { HookKind, Op, ownInstructions, Volatile, type DependencyList, type Unit } from "@rote/hir";
import { intrinsicVolatility } from "./volatile.js";

/** Whether a dependency list cannot tell when its callback has something new to give. */
export function isShortList(
  { call, callback, missing, suppressed }: DependencyList,
  unit: Unit<"hir" | "types" | "invocations">,
): boolean {
  // A list holds a variable's present value, and so misses a later assignment.
  if (
    missing.length > 0 ||
    suppressed ||
    callback?.captures.some(({ variable }) => variable!.cell !== null)
  )
    return true;
  if (callback === null || unit.get("types").hookOf(call) !== HookKind.Memo) return false;
  // Nor can it hold a ref's content, the clock, or what unseen code reads.
  return ownInstructions(callback, unit.get("hir")).some((instruction) => {
    if (intrinsicVolatility(instruction, unit) !== Volatile.No) return true;
    if (instruction.op === Op.Global) return instruction.binding.changes;
    const invocation = unit.get("invocations").of(instruction);
    return (
      invocation !== null &&
      (invocation.unseen.length > 0 || invocation.callees.some(({ shows }) => shows !== null))
    );
  });
}
