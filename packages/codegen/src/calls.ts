import {
  HookKind,
  isCallOrNew,
  ownInstructions,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";

/** These instructions, and those of the closures that their calls run, at any depth. A hook's callback does not count. */
export function withCallees(
  instructions: readonly Instruction[],
  unit: Unit<"hir" | "types" | "invocations">,
): Instruction[] {
  const all = new Set(instructions);
  const frames = new Set<Frame>();
  for (const call of all) {
    if (!isCallOrNew(call) || unit.get("types").hookOf(call) !== HookKind.None) continue;
    for (const frame of unit.get("invocations").of(call)?.frames ?? []) {
      if (frames.size === frames.add(frame).size) continue;
      for (const each of ownInstructions(frame, unit.get("hir"))) all.add(each);
    }
  }
  return [...all].sort((a, b) => a.id - b.id);
}
