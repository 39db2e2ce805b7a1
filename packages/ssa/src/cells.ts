import { VariableKind, type Statement, type Variable } from "@rote/hir";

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
  if (last.block.loop === null || last.block.loop.end <= firstCapturer.start) return false;
  // A later iteration stores to the variable that an earlier closure holds, unless each iteration
  // declares its own: then no statement holds both the store and the closure but not the declaration.
  let statement: Statement | null = last.statement;
  for (; statement !== null && statement.start > stores[0]!.id; statement = statement.list.parent) {
    if (statement.end > firstCapturer.start) return true;
  }
  return false;
}
