import { VariableKind, type Variable } from "@rote/hir";

/**
 * Whether a closure can see the variable change, so that SSA versions cannot stand for it.
 * This one needs no cell, because the closure is made after the last store:
 *   size = size ?? 12; return <a onClick={() => log(size)} />;
 */
export function needsCell({ stores, firstCapturer, frame, kind }: Variable): boolean {
  if (firstCapturer === null || stores.length === 0) return false;
  if (stores.some((store) => store.frame !== frame)) return true;
  if (stores.length === 1 && kind !== VariableKind.Implicit) return false;
  const last = stores[stores.length - 1]!;
  if (last.id > firstCapturer.start) return true;
  const { loop } = last.block;
  // A later iteration stores to the variable that an earlier closure holds.
  return loop !== null && loop.end > firstCapturer.start;
}
