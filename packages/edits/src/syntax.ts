import type { Function as FunctionNode, Node } from "@babel/types";

/** The keys of a node that hold no code that runs. */
export const NOT_CHILDREN: ReadonlySet<string> = new Set([
  "loc",
  "extra",
  "range",
  "parent",
  "leadingComments",
  "trailingComments",
  "innerComments",
  "typeAnnotation",
  "typeParameters",
  "typeArguments",
  "returnType",
]);

export function isTypeScriptFile(filename: string | null | undefined): boolean {
  return /\.[cm]?tsx?(?:\?.*)?$/i.test(filename ?? "");
}

export function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}

/** Visits `root` and the nodes in it, in no set order, leaving out type annotations. */
export function walk(root: Node, enter: (node: Node) => boolean | void): void {
  const pending = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (enter(node) === false) continue;
    for (const key in node) {
      const child: unknown = node[key as keyof Node];
      if (typeof child !== "object" || child === null || NOT_CHILDREN.has(key)) continue;
      if (Array.isArray(child)) {
        for (const item of child) if (isNode(item)) pending.push(item);
      } else if (isNode(child)) pending.push(child);
    }
  }
}

/** The expression within any casts and parentheses. */
export function withoutCasts(expression: Node): Node {
  let node = expression;
  for (;;) {
    switch (node.type as string) {
      case "TSAsExpression":
      case "TSSatisfiesExpression":
      case "TSNonNullExpression":
      case "TSTypeAssertion":
      case "TSInstantiationExpression":
      case "TypeCastExpression":
      case "AsExpression":
      case "AsConstExpression":
      case "ParenthesizedExpression":
        node = (node as Node & { expression: Node }).expression;
        break;
      default:
        return node;
    }
  }
}

/** Calls `visit` with each identifier that a declaration's pattern binds. */
export function forEachBoundName(
  pattern: Node | null,
  visit: (name: string, node: Node) => void,
): void {
  switch (pattern?.type) {
    case "Identifier":
      return visit(pattern.name, pattern);
    case "AssignmentPattern":
      return forEachBoundName(pattern.left, visit);
    case "RestElement":
      return forEachBoundName(pattern.argument, visit);
    case "TSParameterProperty":
      return forEachBoundName(pattern.parameter, visit);
    case "ArrayPattern":
      for (const element of pattern.elements) forEachBoundName(element, visit);
      return;
    case "ObjectPattern":
      for (const property of pattern.properties) {
        forEachBoundName(property.type === "RestElement" ? property : property.value, visit);
      }
  }
}

/** Calls `visit` with each name that a `var` within a statement declares for its function. */
export function forEachVarName(
  statement: Node | null | undefined,
  visit: (name: string, node: Node) => void,
): void {
  switch (statement?.type) {
    case "VariableDeclaration":
      if (statement.kind !== "var") return;
      for (const { id } of statement.declarations) forEachBoundName(id, visit);
      return;
    case "BlockStatement":
    case "StaticBlock":
      for (const child of statement.body) forEachVarName(child, visit);
      return;
    case "IfStatement":
      forEachVarName(statement.consequent, visit);
      return forEachVarName(statement.alternate, visit);
    case "ForStatement":
      forEachVarName(statement.init, visit);
      return forEachVarName(statement.body, visit);
    case "ForInStatement":
    case "ForOfStatement":
      forEachVarName(statement.left, visit);
      return forEachVarName(statement.body, visit);
    case "WhileStatement":
    case "DoWhileStatement":
    case "LabeledStatement":
      return forEachVarName(statement.body, visit);
    case "SwitchStatement":
      for (const { consequent } of statement.cases) {
        for (const child of consequent) forEachVarName(child, visit);
      }
      return;
    case "TryStatement":
      forEachVarName(statement.block, visit);
      forEachVarName(statement.handler?.body, visit);
      return forEachVarName(statement.finalizer, visit);
  }
}

/** Whether a function's own body says "use strict", which allows only plain parameters. */
export function isStrictByDirective({ body }: FunctionNode): boolean {
  if (body.type !== "BlockStatement") return false;
  return body.directives.some(({ value }) => value.value === "use strict");
}

export function isIdentifierName(text: string): boolean {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(text);
}
