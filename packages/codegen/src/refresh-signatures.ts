import type { Node } from "@babel/types";
import { code, withoutCasts } from "@rote/edits";
import { HookKind, isCall, type Guards, type Unit } from "@rote/hir";

/**
 * Fast Refresh resets state when the text of what a hook's result is declared as has changed. An
 * unrelated edit renumbers slots and temporaries, so where that text holds one, `(0, useThing())`
 * parts the call from it.
 */
export function steadySignatures({ list }: Guards, unit: Unit<"types">): void {
  const calls = new Set<Node>();
  for (const { scope, lifted } of list) {
    for (const part of lifted)
      if (isCall(part) && unit.get("types").hookOf(part) !== HookKind.None) calls.add(part.node);
    const { node, statement } = scope.root;
    if (statement.node.type !== "VariableDeclaration" || !scope.root.parent) continue;
    for (const { id, init } of statement.node.declarations) {
      const isInPattern = id.start! <= node.start! && node.end! <= id.end!;
      const value = init && withoutCasts(init);
      if (isInPattern && value?.type === "CallExpression") calls.add(value);
    }
  }
  for (const call of calls)
    unit.edits.replace(call, (written) => code.sequence([code.literal(0), written]));
}
