// Prints generated expressions and patterns, with the parentheses that their places need.
import type { Function as FunctionNode, Node } from "@babel/types";
import type { Code } from "../code.js";
import { Pending } from "./output.js";
import { Precedence, precedenceIn, precedenceOf } from "./precedence.js";
import { isJsx } from "./syntax.js";
import { printBody } from "./text-statements.js";
import { printUserNode, userNodeOf, type TextPrinter } from "./text-user.js";

const NOT_AN_EXPRESSION = /\{|(?:(?:async\s+)?function|class)(?![\w$])|let\s*\[/y;

export function printExpression(printer: TextPrinter, given: Code, least: Precedence): void {
  const { out } = printer;
  const code = printer.resolve(given);
  const user = userNodeOf(code);
  const node = user ?? (code as Node);
  if (node.type === "JSXExpressionContainer" && user === null) {
    return printExpression(printer, node.expression, least);
  }
  const parenthesize =
    (least > Precedence.Sequence && precedenceOf(node) < least) ||
    ((out.pending & Pending.Opening) !== 0 && opensBadly(out.source, node, user !== null));
  if (parenthesize) out.write("(");
  if (user === null) printGenerated(printer, node);
  else printUserNode(printer, code, user);
  if (parenthesize) out.write(")");
}

function opensBadly(source: string, node: Node, isUsers: boolean): boolean {
  if (isUsers) {
    NOT_AN_EXPRESSION.lastIndex = node.start!;
    return NOT_AN_EXPRESSION.test(source);
  }
  if (node.type !== "AssignmentExpression") {
    return node.type === "ObjectExpression" || node.type.startsWith("Function");
  }
  // Parentheses around the pattern alone would be an error.
  return (userNodeOf(node.left) ?? node.left).type === "ObjectPattern";
}

/** Prints a child of an element, or an attribute's value. */
export function printJsxChild(printer: TextPrinter, given: Code): void {
  const code = printer.resolve(given);
  const user = userNodeOf(code);
  const isBare = isJsx(user ?? code) && (user !== null || code.type !== "JSXExpressionContainer");
  if (!isBare) printer.out.write("{");
  printExpression(printer, code, Precedence.Assignment);
  if (!isBare) printer.out.write("}");
}

export function printList(
  printer: TextPrinter,
  open: string,
  items: readonly (Code | null)[],
  close: string,
): void {
  const { out } = printer;
  if (open !== "") out.write(open);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (index > 0) out.write(", ");
    if (item != null) printExpression(printer, item, Precedence.Assignment);
  }
  if (close !== "") out.write(close);
}

function printOperand(printer: TextPrinter, parent: Node, operand: Code): void {
  printExpression(printer, operand, precedenceIn(parent, operand));
}

function printInfix(
  printer: TextPrinter,
  node: Node,
  left: Code,
  operator: string,
  right: Code,
): void {
  printOperand(printer, node, left);
  printer.out.write(operator);
  printOperand(printer, node, right);
}

function printGenerated(printer: TextPrinter, node: Node): void {
  const { out } = printer;
  switch (node.type) {
    case "Identifier":
      out.write(node.name);
      if (node.typeAnnotation != null)
        out.copy(node.typeAnnotation.start!, node.typeAnnotation.end!);
      return;
    case "JSXIdentifier":
      return out.write(node.name);
    case "TSAsExpression":
      printOperand(printer, node, node.expression);
      return out.write(` as ${node.typeAnnotation.type.slice(2, -"Keyword".length).toLowerCase()}`);
    case "NumericLiteral":
    case "BooleanLiteral":
      return out.write(String(node.value));
    case "StringLiteral":
      return out.write(JSON.stringify(node.value));
    case "NullLiteral":
      return out.write("null");
    case "RegExpLiteral":
      return out.write(`/${node.pattern}/${node.flags}`);
    case "MemberExpression":
    case "OptionalMemberExpression":
      printOperand(printer, node, node.object);
      if (node.computed)
        return printList(printer, node.optional ? "?.[" : "[", [node.property], "]");
      out.write(node.optional ? "?." : ".");
      return printExpression(printer, node.property, Precedence.Sequence);
    case "CallExpression":
      printOperand(printer, node, node.callee);
      return printList(printer, "(", node.arguments, ")");
    case "UnaryExpression":
      out.write(node.operator.length > 1 ? `${node.operator} ` : node.operator);
      // `- -a` must not become `--a`.
      if (node.operator !== "-" || node.argument.type === "NumericLiteral") {
        return printOperand(printer, node, node.argument);
      }
      return printExpression(printer, node.argument, Precedence.Chain);
    case "AssignmentExpression":
    case "BinaryExpression":
    case "LogicalExpression":
      return printInfix(printer, node, node.left, ` ${node.operator} `, node.right);
    case "AssignmentPattern":
      return printInfix(printer, node, node.left, " = ", node.right);
    case "VariableDeclarator":
      if (node.init == null) return printOperand(printer, node, node.id);
      return printInfix(printer, node, node.id, " = ", node.init);
    case "ConditionalExpression":
      printInfix(printer, node, node.test, " ? ", node.consequent);
      out.write(" : ");
      return printOperand(printer, node, node.alternate);
    case "SequenceExpression":
      return printList(printer, "", node.expressions, "");
    case "ArrayExpression":
    case "ArrayPattern":
      return printList(printer, "[", node.elements, "]");
    case "ObjectExpression":
    case "ObjectPattern":
      return printList(printer, "{ ", node.properties, " }");
    case "ObjectProperty":
      if (!node.shorthand) {
        printList(printer, node.computed ? "[" : "", [node.key], node.computed ? "]: " : ": ");
      }
      return printOperand(printer, node, node.value);
    case "SpreadElement":
    case "RestElement":
      return printList(printer, "...", [node.argument], "");
    case "ArrowFunctionExpression":
    case "FunctionExpression":
    case "FunctionDeclaration":
      return printFunction(printer, node);
    case "JSXElement":
      return printGenerated(printer, node.openingElement);
    case "JSXOpeningElement":
      printList(printer, "<", [node.name], "");
      for (const attribute of node.attributes) printList(printer, " ", [attribute], "");
      return out.write(node.selfClosing ? " />" : ">");
    case "JSXAttribute":
      printList(printer, "", [node.name], "=");
      return printJsxChild(printer, node.value!);
    default:
      throw new Error(`The text printer cannot print a generated ${node.type}.`);
  }
}

function printFunction(printer: TextPrinter, node: FunctionNode): void {
  const { out } = printer;
  const isArrow = node.type === "ArrowFunctionExpression";
  if (node.async) out.write("async ");
  if (!isArrow) out.write(node.generator ? "function* " : "function ");
  if ("id" in node && node.id != null) out.write(node.id.name);
  if (node.typeParameters != null) out.copy(node.typeParameters.start!, node.typeParameters.end!);
  printList(printer, "(", node.params, ")");
  if (node.returnType != null) out.copy(node.returnType.start!, node.returnType.end!);
  out.write(isArrow ? " => " : " ");
  if (!isArrow || node.body.type === "BlockStatement") return printBody(printer, node.body);
  out.pending |= Pending.Opening;
  printExpression(printer, node.body, Precedence.Assignment);
}
