import { Flag, HookKind, Op, type Instruction, type Unit, type Uses } from "@rote/hir";
import { subscribesToStore } from "./signatures/questions.js";

/** Whether anything reads what an item of a pattern is stored in. */
function isRead(item: Instruction, uses: Uses): boolean {
  return uses
    .of(item)
    .some(
      ({ op, variable }) => op !== Op.Store || variable!.firstMention !== variable!.lastMention,
    );
}

/** Whether a hook is there only to cause renders, since nothing reads the value that changes. */
export function forcesRenders(call: Instruction, unit: Unit<"uses" | "types">): boolean {
  const signature = unit.get("types").signatureOf(call);
  if (signature === null) return false;
  const { hook, conduct } = signature;
  if (subscribesToStore(signature)) return call.has(Flag.Unused);
  if (hook !== HookKind.State && hook !== HookKind.Reducer) return conduct.forces;
  if (call.parent?.op === Op.Index) return call.parent.operands[1]!.constant === 1;
  const uses = unit.get("uses");
  const [state, setter] = uses.of(call);
  if (state?.op !== Op.Iterate || setter === undefined) return false;
  return !isRead(state, uses) && isRead(setter, uses);
}
