import { isCall, Op, type Instruction } from "@rote/hir";
import type { ExternalFunction } from "@rote/pipeline";

/** The names that transforms rewrite. */
export const FIRE = "fire";
export const AUTODEPS = "AUTODEPS";

/** The modules that `fire` and `AUTODEPS` can come from. */
export const MARKER_SOURCES: readonly string[] = [
  "react",
  "@rote/runtime",
  "rote-compiler/runtime",
];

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

/** Whether a value, or the method that it calls, is one of the names that transforms rewrite. */
export function isMarker(value: Instruction, name: typeof FIRE | typeof AUTODEPS): boolean {
  const isMember = value.op === Op.Property || value.op === Op.MethodCall;
  const owner = isMember ? value.operands[0]! : value;
  const member = isMember ? value.name : null;
  return MARKER_SOURCES.some((source) => isExport(owner, member, source, name));
}

export function callsImport(
  call: Instruction,
  { source, importSpecifierName }: ExternalFunction,
): boolean {
  if (!isCall(call)) return false;
  const member = call.op === Op.MethodCall ? call.name : null;
  return isExport(call.operands[0]!, member, source, importSpecifierName);
}

/** Whether this reads the `f` of `fire(f(x))`. */
export function isFired(read: Instruction): boolean {
  const call = read.parent;
  const outer = call?.parent;
  if (call?.op !== Op.Call || call.operands[0] !== read || outer?.operands[1] !== call)
    return false;
  return isMarker(outer.op === Op.Call ? outer.operands[0]! : outer, FIRE);
}
