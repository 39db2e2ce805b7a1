// Prints the user's own nodes: their text, with the edits within it.
import type { Function as FunctionNode, Node } from "@babel/types";
import type { Code } from "../code.js";
import type { EditedNode, EditedNodes } from "./edited-nodes.js";
import { afterOpeningParenthesis } from "./gaps.js";
import { Pending, type Output } from "./output.js";
import { isLoopHead, Place } from "./place.js";
import { Precedence, precedenceIn } from "./precedence.js";
import { firstFrom, holdsJsx, isStatement, isUsers, statementsOf } from "./syntax.js";
import { printExpression, printJsxChild } from "./text-expressions.js";
import { printAddedParams } from "./text-params.js";
import {
  printArrowBody,
  printBody,
  printLines,
  printRewrittenList,
  printStatement,
  type Trivia,
} from "./text-statements.js";

export class TextPrinter {
  /** In the order of the text, each before those within it. */
  readonly ordered: EditedNode[];
  /** The comments that go with the statements of rewritten lists, until they are printed. */
  readonly trivia = new Map<Code, Trivia>();

  constructor(
    readonly out: Output,
    readonly editedNodes: EditedNodes,
    readonly isTypeScriptFile: boolean,
  ) {
    this.ordered = [...editedNodes.byNode.values()].sort(inTextOrder);
    this.ordered.forEach((edited, index) => (edited.index = index));
  }

  /** What finally stands in the place of `code`. */
  resolve(code: Code): Code {
    let current = code;
    while (isUsers(current)) {
      const replacement = this.editedNodes.byNode.get(current)?.replacement;
      if (replacement == null) break;
      current = replacement;
    }
    return current;
  }
}

/** The user's node whose text a resolved piece of code prints, if any. */
export function userNodeOf(code: Code): Node | null {
  if (code.type === "Original" || code.type === "AsWritten") return code.node;
  return isUsers(code) ? code : null;
}

/** Orders the nodes that can span the same text: `a` as a statement, a property and a name. */
function depthOf(node: Node): number {
  if (isStatement(node)) return 0;
  return node.type === "ObjectProperty" || node.type === "VariableDeclarator" ? 1 : 2;
}

function inTextOrder(a: EditedNode, b: EditedNode): number {
  return a.start - b.start || b.end - a.end || depthOf(a.node) - depthOf(b.node);
}

/** Prints a user's node, or its `Original` or `AsWritten`, where generated code holds it. */
export function printUserNode(printer: TextPrinter, code: Code, node: Node): void {
  const { out } = printer;
  const { shift } = out;
  out.align(node);
  if (code.type === "AsWritten") out.copy(node.start!, node.end!);
  else printOriginal(printer, node, printer.editedNodes.byNode.get(node));
  out.shift = shift;
}

function printOriginal(printer: TextPrinter, node: Node, edited: EditedNode | undefined): void {
  const start = node.start!;
  const end = node.end!;
  if (edited === undefined) {
    const { ordered } = printer;
    let index = firstFrom(ordered, start);
    while (index < ordered.length && encloses(ordered[index]!, node)) index++;
    copyEdited(printer, node, start, end, index);
  } else if (
    node.type === "ArrowFunctionExpression" ||
    (edited.restParam ?? edited.leadingParam) !== null
  )
    printEditedFunction(printer, node as FunctionNode, edited);
  else if (edited.statements !== null) printRewrittenList(printer, node, edited);
  else copyEdited(printer, node, start, end, edited.index + 1);
}

function encloses(edited: EditedNode, node: Node): boolean {
  if (edited.start !== node.start) return false;
  return (
    edited.end > node.end! || (edited.end === node.end && depthOf(edited.node) < depthOf(node))
  );
}

function printEditedFunction(printer: TextPrinter, fn: FunctionNode, edited: EditedNode): void {
  const inner = edited.index + 1;
  const position = printAddedParams(printer, fn, edited);
  if (edited.statements === null || fn.type !== "ArrowFunctionExpression")
    return copyEdited(printer, fn, position, edited.end, inner);
  const bodyStart = (fn.body.extra?.parenStart as number | undefined) ?? fn.body.start!;
  copyEdited(printer, fn, position, bodyStart, inner);
  printArrowBody(printer, fn, bodyStart, edited.statements);
}

/** Copies a part of `outer`'s text, and applies the edited nodes in it whose index is at least `first`. */
export function copyEdited(
  printer: TextPrinter,
  outer: Node,
  start: number,
  end: number,
  first: number,
): void {
  const { out, ordered } = printer;
  let position = start;
  let index = Math.max(first, firstFrom(ordered, start));
  while (index < ordered.length) {
    const edited = ordered[index]!;
    if (edited.start >= end) break;
    out.copy(position, edited.start);
    if (edited.replacement === null) printOriginal(printer, edited.node, edited);
    else printReplaced(printer, edited, new Place(outer, edited.node));
    position = edited.end;
    index = firstFrom(ordered, position);
  }
  out.copy(position, end);
}

/** Characters that would make one token with the start of an expression: `return"a"`, `a-b`. */
const JOINS_NEXT = /[\w$+\-/<]/;
const WORD = /[\w$]/;

function printReplaced(printer: TextPrinter, edited: EditedNode, place: Place): void {
  const { out } = printer;
  const { indent, source } = out;
  const { node } = edited;
  out.indent = out.indentOf(node);
  if (out.pending === Pending.None && JOINS_NEXT.test(source[edited.start - 1] ?? "")) {
    if (!holdsJsx(place.parent)) out.write(" ");
  }
  out.mark(edited.start);
  if (isStatement(node)) printInStatementPlace(printer, edited, place.parent);
  else if (holdsJsx(place.parent)) printJsxChild(printer, node);
  else printInExpressionPlace(printer, node, place);
  out.indent = indent;
}

function printInStatementPlace(printer: TextPrinter, edited: EditedNode, parent: Node): void {
  const { out } = printer;
  const { node } = edited;
  const code = printer.resolve(node);
  if (statementsOf(parent) !== null) {
    out.pending |= Pending.FreshLine | Pending.OpenStatement;
    printLines(printer, [node]);
    out.pending &= ~(Pending.FreshLine | Pending.OpenStatement);
    terminate(out, edited.end);
  } else if (isLoopHead(parent, node)) {
    printStatement(printer, node, "");
  } else if (parent.type.startsWith("Export")) {
    if (isStatement(userNodeOf(code) ?? code)) printStatement(printer, node);
    else {
      out.pending |= Pending.Opening;
      printExpression(printer, node, Precedence.Assignment);
      out.write(";");
    }
  } else if (parent.type === "LabeledStatement" && code.type !== "Statements") {
    // Braces would part a loop from the label that `continue` names.
    printStatement(printer, node);
    terminate(out, edited.end);
  } else printBody(printer, node);
}

function printInExpressionPlace(printer: TextPrinter, node: Node, place: Place): void {
  const { out } = printer;
  const { parent } = place;
  if (place.isShorthand) {
    const { name } = (node.type === "AssignmentPattern" ? node.left : node) as { name: string };
    // Written out as a key, this name would set the prototype.
    out.write(name === "__proto__" ? '["__proto__"]: ' : `${name}: `);
  }
  if (place.startsStatement) out.pending |= Pending.OpenStatement;
  if (place.isOpening) out.pending |= Pending.Opening;
  const isBareParam =
    parent.type === "ArrowFunctionExpression" &&
    parent.body !== node &&
    afterOpeningParenthesis(out.source, parent) < 0;
  if (isBareParam) out.write("(");
  let least = place.isTight ? Precedence.Name : precedenceIn(parent, node);
  if (node.extra?.parenthesized === true) least = Precedence.Sequence;
  printExpression(printer, node, least);
  if (isBareParam) out.write(")");
  if (place.endsStatement) terminate(out, node.end!);
  else if (WORD.test(out.source[node.end!] ?? "")) out.write(" ");
}

const CANNOT_CONTINUE = /[ \t]*(?:[};]|$|[\r\n]\s*(?:[\w$}]|$))/y;

/** Ends the last statement if the source that follows at `next` might otherwise continue it. */
export function terminate(out: Output, next: number): void {
  if (out.isTerminated) return;
  CANNOT_CONTINUE.lastIndex = next;
  if (!CANNOT_CONTINUE.test(out.source)) out.write(";");
}
