import type { Node } from "@babel/types";
import { walk } from "@rote/edits";

function functionName(statement: Node): string | undefined {
  const isFunction =
    statement.type === "FunctionDeclaration" || statement.type === "TSDeclareFunction";
  return isFunction ? statement.id?.name : undefined;
}

/**
 * Moves each function declaration, with its overloads, ahead of the first statement that mentions
 * its name. Hoisting makes that the same program, and the function then captures as many
 * initialized variables as it can.
 */
export function inEvaluationOrder(statements: readonly Node[]): readonly Node[] {
  if (!statements.some(({ type }) => type === "FunctionDeclaration")) return statements;
  const waiting = new Map<string, Node[]>();
  for (const statement of statements) {
    const name = functionName(statement);
    if (name !== undefined) waiting.set(name, [...(waiting.get(name) ?? []), statement]);
  }

  const ordered: Node[] = [];
  const stack: { readonly nodes: readonly Node[]; readonly mentions: string[] }[] = [];
  const push = (nodes: readonly Node[]): void => {
    const mentions: string[] = [];
    const collect = (node: Node): void => {
      const isName = node.type === "Identifier" || node.type === "JSXIdentifier";
      if (isName && waiting.has(node.name)) mentions.push(node.name);
    };
    if (waiting.size > 0) for (const node of nodes) walk(node, collect);
    stack.push({ nodes, mentions });
  };
  const pushFunction = (name: string): void => {
    const nodes = waiting.get(name);
    if (waiting.delete(name)) push(nodes!);
  };

  for (const statement of statements) {
    const name = functionName(statement);
    if (name === undefined) push([statement]);
    else pushFunction(name);
    while (stack.length > 0) {
      const mention = stack[stack.length - 1]!.mentions.pop();
      if (mention === undefined) ordered.push(...stack.pop()!.nodes);
      else pushFunction(mention);
    }
  }
  return ordered;
}
