import { loopOf, VariableKind, type Statement, type Variable } from "@rote/hir";

/** In `for (let i = 0; …; i++)` each round has its own `i`, and the update goes to the next one's. */
function isLoopCounter({ stores, kind, firstCapturer, lastMention }: Variable): boolean {
  const { statement } = stores[0]!;
  return (
    kind === VariableKind.Let &&
    stores.length === 2 &&
    loopOf(statement)?.type === "ForStatement" &&
    firstCapturer!.creation!.statement !== statement &&
    stores[1]!.statement === statement &&
    stores[1]!.id === lastMention
  );
}

/**
 * Whether a closure can see the variable change, so that SSA versions cannot stand for it.
 * This one needs no cell, because the closure is made after the last store:
 *   size = size ?? 12; return <a onClick={() => log(size)} />;
 */
export function needsCell(variable: Variable): boolean {
  const { stores, firstCapturer, frame, kind } = variable;
  if (firstCapturer === null || stores.length === 0) return false;
  if (stores.some((store) => store.frame !== frame)) return true;
  if (stores.length === 1 && kind !== VariableKind.Implicit) return false;
  const last = stores[stores.length - 1]!;
  if (isLoopCounter(variable)) return false;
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
