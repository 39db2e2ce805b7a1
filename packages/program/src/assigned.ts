import type * as t from "@babel/types";
import { walk, withoutCasts } from "@rote/edits";

type Assigned = t.Identifier | t.MemberExpression | t.OptionalMemberExpression;

/** Calls `visit` with each variable and property that the target of an assignment writes to. */
export function forEachAssigned(target: t.Node, visit: (node: Assigned) => void): void {
  const pending = [target];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const node = withoutCasts(next);
    if (node.type === "Identifier") visit(node);
    else if (node.type === "AssignmentPattern") pending.push(node.left);
    else if (node.type === "ObjectProperty") pending.push(node.value);
    else if (node.type === "VariableDeclaration") {
      if (node.kind === "var") pending.push(node.declarations[0]!.id);
    } else if (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") {
      visit(node);
    } else for (const child of childrenOf(node)) pending.push(child);
  }
}

export function childrenOf(parent: t.Node): t.Node[] {
  const children: t.Node[] = [];
  walk(parent, (node) => {
    if (node !== parent) children.push(node);
    return node === parent;
  });
  return children.reverse();
}
