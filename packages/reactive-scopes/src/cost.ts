// What is worth a guard. One takes about 20 bytes, a slot for each input and a call in each render.
import {
  HookKind,
  isCall,
  Op,
  ScopeKind,
  TAG_KEY,
  type Instruction,
  type Scope,
  type Types,
  type Unit,
} from "@rote/hir";
import { formatsText, isHostStyle } from "@rote/knowledge";

const HOLDERS = new Set([Op.Jsx, Op.Object, Op.Array, Op.Call, Op.MethodCall]);

/** Whether a call formats a text or runs a function of the project's, and no guard around it skips that. */
export function isUnguardedCall(call: Instruction, types: Types): boolean {
  if (!isCall(call) || (call.parent !== null && HOLDERS.has(call.parent.op))) return false;
  const signature = types.signatureOf(call);
  return (
    (call.op === Op.MethodCall && formatsText(call.name)) ||
    (signature?.isUserCode === true && signature.hook === HookKind.None)
  );
}

/** Whether all instances can share an element: it holds only literals and what its own module declares. */
export function isConstantElement(
  { kind, root, start, end }: Scope,
  unit: Unit<"hir" | "removed">,
): boolean {
  // Under Fast Refresh, an edit that leaves only such elements must not take a hook away.
  if (kind !== ScopeKind.Expression || root.op !== Op.Jsx || unit.module.sourceHash !== null)
    return false;
  return unit
    .get("hir")
    .instructions.slice(start, end)
    .every((part) => {
      const { id, op, key } = part;
      if (op === Op.Jsx || op === Op.Constant || unit.get("removed")[id]) return true;
      if (op === Op.Object) return isHostStyle(part);
      // A test may swap an import between two renders.
      return op === Op.Global && key === TAG_KEY && part.binding.kind === "module";
    });
}
