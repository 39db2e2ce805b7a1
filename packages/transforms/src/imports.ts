import { isCall, Op, type ExternalFunction, type Instruction } from "@rote/hir";

export const RUNTIME = "@rote/runtime";

/** Whether `owner`, or its property `member`, is that export of that module. */
function isExport(
  owner: Instruction,
  member: string | null,
  source: string,
  name: string,
): boolean {
  if (owner.op !== Op.Global || owner.binding.source !== source) return false;
  const { imported } = owner.binding;
  if (member === null) return imported === name;
  return member === name && (imported === "*" || imported === "default");
}

export function isMarker(value: Instruction, name: "fire" | "AUTODEPS"): boolean {
  const isMember = value.op === Op.Property || value.op === Op.MethodCall;
  const owner = isMember ? value.operands[0]! : value;
  const member = isMember ? value.name : null;
  return isExport(owner, member, "react", name) || isExport(owner, member, RUNTIME, name);
}

export function calls(
  call: Instruction,
  { source, importSpecifierName }: ExternalFunction,
): boolean {
  if (!isCall(call)) return false;
  const member = call.op === Op.MethodCall ? call.name : null;
  return isExport(call.operands[0]!, member, source, importSpecifierName);
}

/** The `fire(…)` or `React.fire(…)` whose callee is `marker`; null if it is not called. */
export function fireCallOf(marker: Instruction): Instruction | null {
  if (marker.op === Op.MethodCall) return marker;
  const { parent } = marker;
  return parent?.op === Op.Call && parent.operands[0] === marker ? parent : null;
}

/** Whether this reads the `f` of `fire(f(x))`. */
export function isFired(read: Instruction): boolean {
  const call = read.parent;
  const outer = call?.parent;
  if (call?.op !== Op.Call || call.operands[0] !== read || outer?.operands[1] !== call)
    return false;
  return isMarker(outer.op === Op.Call ? outer.operands[0]! : outer, "fire");
}
