// Whether a function with no JSX of its own returns what its callbacks render.
import type * as t from "@babel/types";
import { walk, withoutCasts } from "@rote/edits";
import { callsItsArguments } from "@rote/knowledge";
import { lastName } from "./callees.js";
import { mayReturnNode } from "./shape.js";
import type { FunctionSite } from "./site.js";

export function holdsJsx({ hasJsx, children }: FunctionSite): boolean {
  return hasJsx || children.some(holdsJsx);
}

/** The operands that may end up in what an expression gives. An object's are not rendered. */
function partsOf(node: t.Node): readonly (t.Node | null)[] {
  switch (node.type) {
    case "ConditionalExpression":
      return [node.consequent, node.alternate];
    case "LogicalExpression":
      return [node.left, node.right];
    case "ArrayExpression":
      return node.elements;
    case "SpreadElement":
      return [node.argument];
    case "CallExpression":
    case "OptionalCallExpression":
      return "object" in node.callee ? [node.callee.object, ...node.arguments] : node.arguments;
    default:
      return [];
  }
}

/**
 * `return rows.map((row) => <Row />)` renders its callback's JSX, and
 * `return [{ cell: () => <b /> }]` hands a closure to a caller that may change the array.
 *
 * Cost: O(nodes).
 */
export function rendersInCallbacks(site: FunctionSite): boolean {
  if (!holdsJsx(site)) return false;
  const { body } = site.node;
  const children = new Map<t.Node, FunctionSite>(site.children.map((one) => [one.node, one]));
  const values = new Map<string, t.Node[]>();
  const assign = (target: t.Node | null | undefined, value: t.Node | null | undefined): void => {
    if (target?.type !== "Identifier" || value == null) return;
    if (!values.get(target.name)?.push(value)) values.set(target.name, [value]);
  };
  const results = new Set<t.Node>(body.type === "BlockStatement" ? [] : [body]);
  walk(body, (node) => {
    if (node.type === "ReturnStatement" && node.argument != null) results.add(node.argument);
    else if (node.type === "VariableDeclarator") assign(node.id, node.init);
    else if (node.type === "AssignmentExpression") assign(node.left, node.right);
    else if (node.type === "FunctionDeclaration") assign(node.id, node);
    return !children.has(node);
  });

  const valuesOf = (node: t.Node): readonly t.Node[] =>
    node.type === "Identifier" ? (values.get(node.name) ?? []) : [];
  const renders = (value: t.Node): boolean => {
    const callback = children.get(withoutCasts(value));
    if (callback === undefined || !mayReturnNode(callback)) return false;
    return callback.hasJsx || rendersInCallbacks(callback);
  };
  // A set's iterator also yields what is added meanwhile.
  for (const result of results) {
    const node = withoutCasts(result);
    for (const part of [...partsOf(node), ...valuesOf(node)]) if (part !== null) results.add(part);
    if (node.type !== "CallExpression" && node.type !== "OptionalCallExpression") continue;
    // Any other callee may keep the callback, as `connect` does, or call hooks.
    if (!callsItsArguments(lastName(withoutCasts(node.callee)) ?? "")) continue;
    if (node.arguments.some((one) => renders(one) || valuesOf(one).some(renders))) return true;
  }
  return false;
}
