// Prints generated statements, and lists of statements with the comments between them.
import type { ArrowFunctionExpression, Node } from "@babel/types";
import type { Code } from "../code.js";
import type { EditedNode } from "./edited-nodes.js";
import { commentsIn, startsWithBlankLine, trailingComments } from "./gaps.js";
import { Pending } from "./output.js";
import { Precedence } from "./precedence.js";
import { keptStatements, statementsOf } from "./syntax.js";
import { printExpression, printList } from "./text-expressions.js";
import { copyEdited, printUserNode, terminate, userNodeOf, type TextPrinter } from "./text-user.js";

/** What stands around a user's statement, and moves with it. */
export interface Trivia {
  readonly blankLine: boolean;
  readonly before: readonly string[];
  readonly after: string;
}

const BLANK_LINE: Trivia = { blankLine: true, before: [], after: "" };

/** Prints statements, each on a new line. */
export function printLines(printer: TextPrinter, codes: readonly Code[]): void {
  const { out } = printer;
  for (const given of codes) {
    const trivia = takeTrivia(printer, given);
    if (trivia !== undefined) {
      if (trivia.blankLine && !out.opensBlock) out.newLine(true);
      printComments(printer, trivia.before);
    }
    const code = printer.resolve(given);
    if (code.type === "Statements") printLines(printer, code.body);
    else {
      out.newLine();
      printStatement(printer, code);
      if (!out.isTerminated && userNodeOf(code) !== null) out.pending |= Pending.OpenStatement;
    }
    if (trivia !== undefined && trivia.after !== "") out.comment(trivia.after);
  }
}

function takeTrivia({ trivia }: TextPrinter, code: Code): Trivia | undefined {
  if (trivia.size === 0) return undefined;
  const owner = code.type === "Original" ? code.node : code;
  const found = trivia.get(owner);
  if (found !== undefined) trivia.delete(owner);
  return found;
}

function printComments({ out }: TextPrinter, comments: readonly string[]): void {
  for (const comment of comments) {
    out.newLine();
    out.comment(comment);
  }
}

/** Prints the lines of a block that is already open, and closes it. */
function finishBlock(
  printer: TextPrinter,
  codes: readonly Code[],
  lastComments: readonly string[],
  outerIndent: string,
): void {
  const { out } = printer;
  printLines(printer, codes);
  printComments(printer, lastComments);
  out.indent = outerIndent;
  out.newLine();
  out.write("}");
}

/** Prints a block as it is, and puts braces around anything else. */
export function printBody(printer: TextPrinter, given: Code): void {
  const code = printer.resolve(given);
  const user = userNodeOf(code);
  if (user?.type === "BlockStatement" && !printer.trivia.has(given)) {
    return printUserNode(printer, code, user);
  }
  printer.out.write("{");
  const body = code.type === "BlockStatement" && user === null ? code.body : [given];
  finishBlock(printer, body, [], printer.out.deepen());
}

/** Prints one statement. `semicolon` is empty in the head of a loop. */
export function printStatement(printer: TextPrinter, given: Code, semicolon = ";"): void {
  const { out } = printer;
  const code = printer.resolve(given);
  const user = userNodeOf(code);
  if (user !== null) return printUserNode(printer, code, user);
  switch (code.type) {
    case "Snippet":
      return out.write(code.text.replaceAll("\n", out.lineEnding));
    case "VariableDeclaration":
      return printList(printer, `${code.kind} `, code.declarations, semicolon);
    case "ExpressionStatement":
      out.pending |= Pending.Opening;
      printExpression(printer, code.expression, Precedence.Sequence);
      return out.write(";");
    case "ReturnStatement":
      if (code.argument == null) return out.write("return;");
      return printList(printer, "return ", [code.argument], ";");
    case "IfStatement":
      printList(printer, "if (", [code.test], ") ");
      printBody(printer, code.consequent);
      if (code.alternate == null) return;
      out.write(" else ");
      if (printer.resolve(code.alternate).type !== "IfStatement")
        return printBody(printer, code.alternate);
      return printStatement(printer, code.alternate);
    case "BlockStatement":
    case "Statements":
      return printBody(printer, code);
    case "ExportNamedDeclaration":
      out.write("export ");
      return printStatement(printer, code.declaration!);
    case "ExportDefaultDeclaration":
      out.write("export default ");
      if ((userNodeOf(code.declaration) ?? code.declaration).type === "FunctionDeclaration") {
        return printStatement(printer, code.declaration);
      }
      out.pending |= Pending.Opening;
      return printList(printer, "", [code.declaration], ";");
    default:
      return printExpression(printer, code, Precedence.Sequence);
  }
}

/** Prints a block in the place of an arrow function's expression, and of its parentheses. */
export function printArrowBody(
  printer: TextPrinter,
  arrow: ArrowFunctionExpression,
  bodyStart: number,
  codes: readonly Code[],
): void {
  const { out } = printer;
  const { indent, source } = out;
  out.mark(bodyStart);
  out.write("{");
  out.indent = out.indentOf(arrow);
  const outerIndent = out.deepen();
  printComments(printer, commentsIn(source.slice(bodyStart, arrow.body.start!)));
  finishBlock(printer, codes, commentsIn(source.slice(arrow.body.end!, arrow.end!)), outerIndent);
  out.indent = indent;
}

/** Prints a user's block or `case` with new statements. */
export function printRewrittenList(
  printer: TextPrinter,
  container: Node,
  edited: EditedNode,
): void {
  const { out } = printer;
  const { indent, source } = out;
  const written = statementsOf(container)!;
  const codes = edited.statements!;
  const first = written[0];
  const outerIndent = (out.indent = out.indentOf(container));
  if (first === undefined || first.loc!.start.line === container.loc!.start.line) out.deepen();
  else out.indent = out.indentOf(first);

  if (container.type === "BlockStatement") {
    const directive = container.directives.at(-1);
    const opened = directive?.end ?? edited.start + 1;
    const after = trailingComments(source.slice(opened, first?.start ?? edited.end - 1));
    out.copy(edited.start, opened);
    if (directive !== undefined && !out.isTerminated) out.pending |= Pending.OpenStatement;
    if (after !== "") out.comment(after);
    const rest = assignTrivia(printer, written, codes, opened + after.length, edited.end - 1);
    out.mark(edited.start);
    finishBlock(printer, codes, rest, outerIndent);
  } else {
    const opened = first?.start ?? edited.end;
    copyEdited(printer, container, edited.start, opened, edited.index + 1);
    out.pending |= Pending.FreshLine;
    const rest = assignTrivia(printer, written, codes, opened, edited.end);
    printLines(printer, codes);
    printComments(printer, rest);
    terminate(out, edited.end);
  }
  out.indent = indent;
}

/**
 * Gives each comment between `start` and `end` to the statement whose line it ends, or else to the
 * next one that `codes` keeps. Returns those that are left over.
 */
function assignTrivia(
  { out, trivia }: TextPrinter,
  written: readonly Node[],
  codes: readonly Code[],
  start: number,
  end: number,
): readonly string[] {
  let kept: ReadonlySet<Code> | null = null;
  let carried: string[] = [];
  let gap = out.source.slice(start, written[0]?.start ?? end);
  for (let index = 0; index < written.length; index++) {
    const statement = written[index]!;
    const following = out.source.slice(statement.end!, written[index + 1]?.start ?? end);
    const after = trailingComments(following);
    const blankLine = index > 0 && startsWithBlankLine(gap);
    for (const comment of commentsIn(gap)) carried.push(comment);
    gap = following.slice(after.length);
    if (carried.length === 0 && after === "") {
      if (blankLine) trivia.set(statement, BLANK_LINE);
    } else if ((kept ??= keptStatements(codes)).has(statement)) {
      trivia.set(statement, { blankLine, before: carried, after });
      carried = [];
    } else carried.push(...commentsIn(after));
  }
  return carried.concat(commentsIn(gap));
}
