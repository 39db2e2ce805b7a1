import type * as t from "@babel/types";
import { isIdentifierName } from "./syntax.js";

export type Primitive = string | number | boolean | bigint | null | undefined;

/** A user's node without its own replacement. Edits within it still apply. */
export interface Original {
  readonly type: "Original";
  readonly node: t.Node;
}

/** A user's node with no edits at all. */
export interface AsWritten {
  readonly type: "AsWritten";
  readonly node: t.Node;
}

/** Any number of statements in the place of one. */
export interface Statements {
  readonly type: "Statements";
  readonly body: readonly Code[];
}

/** Ready-made text of top-level statements. */
export interface Snippet {
  readonly type: "Snippet";
  readonly text: string;
}

/** Generated code: Babel nodes without positions, which may hold the user's own nodes. */
export type Code = t.Node | Original | AsWritten | Statements | Snippet;

/** Babel's types have no room for `Original`, which the printers resolve. */
function make<Type extends t.Node["type"]>(
  fields: { type: Type } & Record<string, unknown>,
): Extract<t.Node, { type: Type }> {
  return fields as unknown as Extract<t.Node, { type: Type }>;
}

export function original(node: t.Node): Original {
  return { type: "Original", node };
}

export function asWritten(node: t.Node): AsWritten {
  return { type: "AsWritten", node };
}

export function statements(body: readonly Code[]): Statements {
  return { type: "Statements", body };
}

export function snippet(text: string): Snippet {
  return { type: "Snippet", text };
}

export function identifier(name: string): t.Identifier {
  return { type: "Identifier", name };
}

/** For any value but a bigint, `NaN` or an infinity. */
export function literal(value: Exclude<Primitive, bigint>): t.Node {
  if (value === null) return { type: "NullLiteral" };
  if (value === undefined) return unary("void", literal(0));
  if (typeof value === "string") return { type: "StringLiteral", value };
  if (typeof value === "boolean") return { type: "BooleanLiteral", value };
  if (value < 0 || Object.is(value, -0)) return unary("-", literal(-value));
  return { type: "NumericLiteral", value };
}

export function regExp(pattern: string): t.Node {
  return { type: "RegExpLiteral", pattern, flags: "" };
}

/** `object.key` or `object[key]`; it continues an optional chain that `object` ends. */
export function member(object: Code, key: string | number, optional = false): t.Node {
  const computed = typeof key === "number" || !isIdentifierName(key);
  const property = computed ? literal(key) : identifier(key);
  return optional || object.type === "OptionalMemberExpression"
    ? make({ type: "OptionalMemberExpression", object, property, computed, optional })
    : make({ type: "MemberExpression", object, property, computed });
}

/** `object[key]`. */
export function index(object: Code, key: Code): t.Node {
  return make({ type: "MemberExpression", object, property: key, computed: true });
}

export function call(callee: Code, args: readonly Code[]): t.Node {
  return make({ type: "CallExpression", callee, arguments: args });
}

export function unary(operator: "!" | "-" | "void", argument: Code): t.Node {
  return make({ type: "UnaryExpression", operator, argument, prefix: true });
}

const TYPES = { never: "TSNeverKeyword", void: "TSVoidKeyword", boolean: "TSBooleanKeyword" };

/** TypeScript's `value as type`. */
export function cast(expression: Code, type: keyof typeof TYPES): t.Node {
  return make({ type: "TSAsExpression", expression, typeAnnotation: { type: TYPES[type] } });
}

export function strictEquals(left: Code, right: Code): t.Node {
  return make({ type: "BinaryExpression", operator: "===", left, right });
}

export function equals(left: Code, right: Code): t.Node {
  return make({ type: "BinaryExpression", operator: "==", left, right });
}

export function logical(left: Code, operator: "&&" | "||", right: Code): t.Node {
  return make({ type: "LogicalExpression", operator, left, right });
}

export function isNullish(left: Code): t.Node {
  return make({ type: "BinaryExpression", operator: "==", left, right: literal(null) });
}

export function assign(left: Code, right: Code, operator: "=" | "??=" = "="): t.Node {
  return make({ type: "AssignmentExpression", operator, left, right });
}

export function conditional(test: Code, consequent: Code, alternate: Code): t.Node {
  return make({ type: "ConditionalExpression", test, consequent, alternate });
}

export function sequence(expressions: readonly Code[]): t.Node {
  return make({ type: "SequenceExpression", expressions });
}

export function array(elements: readonly Code[]): t.Node {
  return make({ type: "ArrayExpression", elements });
}

/** `{expression}`, for a JSX child or attribute value. */
export function jsxContainer(expression: Code): t.Node {
  return make({ type: "JSXExpressionContainer", expression });
}

/** A parameter with a default. */
export function withDefault(left: Code, right: Code): t.Node {
  return make({ type: "AssignmentPattern", left, right });
}

export function block(body: readonly Code[]): t.Node {
  return make({ type: "BlockStatement", body, directives: [] });
}

export function expressionStatement(expression: Code): t.Node {
  return make({ type: "ExpressionStatement", expression });
}

export function returnStatement(argument: Code): t.Node {
  return make({ type: "ReturnStatement", argument });
}

export function ifStatement(test: Code, consequent: Code, alternate: Code | null = null): t.Node {
  return make({ type: "IfStatement", test, consequent, alternate });
}

export function declarator(id: Code, init: Code | null = null): t.Node {
  return make({ type: "VariableDeclarator", id, init });
}

export function declaration(kind: "const" | "let" | "var", declarations: readonly Code[]): t.Node {
  return make({ type: "VariableDeclaration", kind, declarations });
}

export function functionDeclaration(
  name: string,
  params: readonly Code[],
  body: Code,
  async = false,
): t.Node {
  const id = identifier(name);
  return make({ type: "FunctionDeclaration", id, params, body, async, generator: false });
}

export function arrow(params: readonly Code[], body: Code): t.Node {
  return make({
    type: "ArrowFunctionExpression",
    params,
    body,
    async: false,
    expression: body.type !== "BlockStatement",
  });
}

/** `"key": value`. */
export function property(key: string, value: Code): t.Node {
  return make({
    type: "ObjectProperty",
    key: literal(key),
    value,
    computed: false,
    shorthand: false,
  });
}

export function object(properties: readonly Code[]): t.Node {
  return make({ type: "ObjectExpression", properties });
}

/** `{ "key": value }`. */
export function objectWith(key: string, value: Code): t.Node {
  return object([property(key, value)]);
}

/** The pattern `{ a, b }`, or with `indices` `{ 0: a, 3: b }`. */
export function objectPattern(names: readonly string[], indices?: readonly number[]): t.Node {
  const properties = names.map((name, at) => {
    const key = indices ? literal(indices[at]!) : identifier(name);
    const value = identifier(name);
    return make({ type: "ObjectProperty", key, value, computed: false, shorthand: !indices });
  });
  return make({ type: "ObjectPattern", properties });
}

export function spread(argument: Code): t.Node {
  return make({ type: "SpreadElement", argument });
}

export function rest(argument: Code): t.Node {
  return make({ type: "RestElement", argument });
}

export function jsxAttribute(name: string, value: Code): t.Node {
  return make({ type: "JSXAttribute", name: { type: "JSXIdentifier", name }, value });
}

export function jsxOpening(name: Code, attributes: readonly Code[], selfClosing: boolean): t.Node {
  return make({ type: "JSXOpeningElement", name, attributes, selfClosing });
}

/** `<Tag attributes />`. */
export function jsxElement(tag: string, attributes: readonly Code[]): t.Node {
  const openingElement = jsxOpening({ type: "JSXIdentifier", name: tag }, attributes, true);
  return make({ type: "JSXElement", openingElement, closingElement: null, children: [] });
}
