// Prints the parameters that edits add to a user's function.
import type { Function as FunctionNode, Identifier, Node } from "@babel/types";
import type { EditedNode } from "./edited-nodes.js";
import { afterOpeningParenthesis, afterTrailingComma } from "./gaps.js";
import { Precedence } from "./precedence.js";
import { printExpression } from "./text-expressions.js";
import { copyEdited, type TextPrinter } from "./text-user.js";

function hasTypeScriptType(param: Node): boolean {
  const typed = (param.type === "AssignmentPattern" ? param.left : param) as Identifier;
  return typed.typeAnnotation?.type === "TSTypeAnnotation";
}

/** The empty tuple leaves the function's type as it was. */
function restText(printer: TextPrinter, fn: FunctionNode, { name }: Identifier): string {
  const isTyped = printer.isTypeScriptFile || fn.params.some(hasTypeScriptType);
  return isTyped ? `...${name}: []` : `...${name}`;
}

/** Prints a function up to its last added parameter, and returns how far the source has been read. */
export function printAddedParams(
  printer: TextPrinter,
  fn: FunctionNode,
  { start, index, leadingParam, restParam }: EditedNode,
): number {
  if (leadingParam === null && restParam === null) return start;
  const { out } = printer;
  const last = fn.params.at(-1);
  const rest = restParam && restText(printer, fn, restParam);
  const opened = afterOpeningParenthesis(out.source, fn);
  out.copy(start, opened < 0 ? last!.start! : opened);
  if (opened < 0) out.write("(");
  if (leadingParam !== null) out.write(leadingParam.name + (last || rest ? ", " : ""));
  if (opened < 0) {
    printExpression(printer, last!, Precedence.Assignment);
    out.write(rest === null ? ")" : `, ${rest})`);
    return last!.end!;
  }
  if (rest === null) return opened;
  if (last === undefined) {
    out.write(rest);
    return opened;
  }
  // No comma may follow a rest parameter, so one that is there has to come before it.
  const comma = afterTrailingComma(out.source, fn);
  const end = comma < 0 ? last.end! : comma;
  copyEdited(printer, fn, opened, end, index + 1);
  out.write(comma < 0 ? `, ${rest}` : ` ${rest}`);
  return end;
}
