// Which calls render a list.
import { Op, originOf, returnedElements, type Closures, type Frame } from "@rote/hir";

/** A method that gives one result for each item. */
export function isMapMethod(method: string): boolean {
  return method === "map";
}

/** Whether a closure is the callback of a `map` or `flatMap` that makes a list of elements. */
export function rendersListItems(frame: Frame, closures: Closures): boolean {
  const name = closures.inlinedAt(frame)?.name;
  if (name !== "map" && name !== "flatMap") return false;
  if (returnedElements(frame).length > 0) return true;
  // `groups.flatMap((group) => group.rows.map((row) => <Row />))`.
  return frame.returns.some(({ operands }) => {
    const callback = originOf(operands[0]!).operands[1];
    const inner = callback?.op === Op.Function ? callback.closure : null;
    return inner?.parent === frame && rendersListItems(inner, closures);
  });
}
