// Packages whose values look as if code misused them. They only drop reports.
import { isCall, Op, originOf, type Instruction } from "@rote/hir";

/** Their `push`, `sort` and the like give a changed copy. */
export const PERSISTENT_COLLECTIONS: readonly string[] = ["immutable"];

/** Their state is changed by assignment. */
export const PROXY_STORES: readonly string[] = ["valtio", "valtio/vanilla", "valtio/utils"];

function exportCalled(call: Instruction): string | null {
  const callee = isCall(call) ? originOf(call.operands[0]!) : null;
  if (callee?.op !== Op.Global || !PROXY_STORES.includes(callee.binding.source ?? "")) return null;
  return call.op === Op.MethodCall ? call.name : callee.binding.imported;
}

/** `proxy(…)`, `proxyMap(…)` and the like. */
export function makesProxy(call: Instruction): boolean {
  return exportCalled(call)?.startsWith("proxy") === true;
}

/** `useSnapshot(state)`, `subscribe(state, …)` and the like. */
export function takesProxy(call: Instruction): boolean {
  return /^(useSnapshot|useProxy|snapshot|subscribe(Key)?)$/.test(exportCalled(call) ?? "");
}
