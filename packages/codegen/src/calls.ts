import {
  closureOf,
  HookKind,
  isCallOrNew,
  ownInstructions,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";

type Given = Unit<"hir" | "types" | "invocations">;

/** Of the hooks, only `useMemo` is known to run its callback in render. */
function closuresRunBy(call: Instruction, unit: Given): readonly Frame[] {
  const hook = unit.get("types").hookOf(call);
  if (hook === HookKind.None) return unit.get("invocations").of(call)?.frames ?? [];
  const callback = hook === HookKind.Memo ? closureOf(call.operands[1]) : null;
  return callback === null ? [] : [callback];
}

/** These instructions, and those of the closures that their calls run, at any depth. */
export function withCallees(instructions: readonly Instruction[], unit: Given): Instruction[] {
  const all = new Set(instructions);
  const frames = new Set<Frame>();
  for (const call of all) {
    for (const frame of isCallOrNew(call) ? closuresRunBy(call, unit) : []) {
      if (frames.size === frames.add(frame).size) continue;
      for (const each of ownInstructions(frame, unit.get("hir"))) all.add(each);
    }
  }
  return [...all].sort((a, b) => a.id - b.id);
}
