// State that React does not hold: the browser's, a store's, or whatever a forced render is for.
import {
  Flag,
  HookKind,
  isCall,
  Op,
  Volatile,
  type Instruction,
  type Types,
  type Unit,
  type Uses,
} from "@rote/hir";
import { isForcingHookName, subscribesToStore } from "@rote/knowledge";

/** Whether anything reads what an item of a pattern is stored in. */
function isRead(item: Instruction, uses: Uses): boolean {
  return uses
    .of(item)
    .some(
      ({ op, variable }) => op !== Op.Store || variable!.firstMention !== variable!.lastMention,
    );
}

/** Whether a hook is there only to cause renders, since nothing reads the value that changes. */
function forcesRenders(call: Instruction, unit: Unit<"uses" | "types">): boolean {
  const signature = unit.get("types").signatureOf(call)!;
  const { hook } = signature;
  if (subscribesToStore(signature)) return call.has(Flag.Unused);
  if (hook === HookKind.Custom)
    return call.operands.length === 1 && isForcingHookName(call.operands[0]!.name);
  if (hook !== HookKind.State && hook !== HookKind.Reducer) return false;
  if (call.parent?.op === Op.Index) return call.parent.operands[1]!.constant === 1;
  const uses = unit.get("uses");
  const [state, setter] = uses.of(call);
  if (state?.op !== Op.Iterate || setter === undefined) return false;
  return !isRead(state, uses) && isRead(setter, uses);
}

function comesFromOutside(value: Instruction, types: Types): boolean {
  if (value.op === Op.Param) return value.frame.parent === null;
  if (value.op !== Op.Global) {
    const hook = types.hookOf(value);
    return hook !== HookKind.None && hook !== HookKind.Ref && hook !== HookKind.Callback;
  }
  const { signature, properties } = types.of(value);
  return value.binding.kind !== "global" && signature === null && properties === null;
}

/**
 * `const [, forceUpdate] = useReducer(…)` says that something changes in place, and not what.
 * Marks all that it could be. Returns whether the function has such a hook.
 */
export function markForcedInputs(
  unit: Unit<"hir" | "uses" | "types">,
  values: Volatile[],
): boolean {
  const { instructions } = unit.get("hir");
  const types = unit.get("types");
  let isForced = false;
  for (let id = 0; id < instructions.length && !isForced; id++) {
    const call = instructions[id]!;
    isForced = isCall(call) && types.hookOf(call) !== HookKind.None && forcesRenders(call, unit);
  }
  if (!isForced) return false;
  for (const value of instructions) {
    if (comesFromOutside(value, types)) values[value.id] ||= Volatile.Forced;
  }
  return true;
}
