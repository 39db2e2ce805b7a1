import type { Node } from "@babel/types";
import type { Code } from "./code.js";
import type { Edits } from "./edits.js";
import { isUsers } from "./print/syntax.js";
import { forEachBoundName, walk } from "./syntax.js";

/** What the code that an edit adds does with names. Each list may hold too many, never too few. */
export interface AddedNames {
  /** The user's node that is edited. */
  readonly node: Node;
  /** The variables that it mentions. */
  readonly mentioned: Set<string>;
  readonly properties: Set<string>;
  readonly assigned: Set<string>;
  readonly declared: Set<string>;
  /** Whether the node itself is still a part of what stands in its place. */
  keepsNode: boolean;
}

function collect(code: Code, names: AddedNames): void {
  const edited = names.node;
  walk(code as Node, (part) => {
    const node = part as Code;
    if (node.type === "Original" && node.node === edited) names.keepsNode = true;
    else if (isUsers(node) && node.start >= edited.start! && node.end! <= edited.end!) return false;
    else if (node.type === "Identifier" || node.type === "JSXIdentifier")
      names.mentioned.add(node.name);
    else if (node.type === "VariableDeclarator" || node.type === "FunctionDeclaration")
      forEachBoundName(node.id ?? null, (name) => names.declared.add(name));
    else if (node.type === "AssignmentExpression")
      forEachBoundName(node.left, (name) => names.assigned.add(name));
    else if (node.type === "UpdateExpression")
      forEachBoundName(node.argument, (name) => names.assigned.add(name));
    else if (
      node.type === "MemberExpression" &&
      !node.computed &&
      node.property.type === "Identifier"
    ) {
      names.properties.add(node.property.name);
      collect(node.object, names);
      return false;
    }
    return true;
  });
}

/** For each edited node, in no set order: the names in the code that is new there. */
export function findAddedNames({ replacements, statementLists, arrowBodies }: Edits): AddedNames[] {
  return [...replacements, ...statementLists, ...arrowBodies].map(([node, added]) => {
    const names: AddedNames = {
      node,
      mentioned: new Set(),
      properties: new Set(),
      assigned: new Set(),
      declared: new Set(),
      keepsNode: false,
    };
    for (const code of [added].flat()) collect(code, names);
    return names;
  });
}
