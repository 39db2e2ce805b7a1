// The text between two nodes holds only white space, comments and punctuation, never a string or
// a regular expression, so patterns can read it exactly.
import type { Function as FunctionNode } from "@babel/types";
import { FILE_COMMENT } from "./syntax.js";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const REST_OF_LINE = /(?:[ \t]*\/\*(?:(?!\*\/)[^])*\*\/)*(?:[ \t]*\/\/.*)?(?=[ \t]*[\r\n])/y;
const BLANK_LINE = /^[ \t\r]*\n[ \t\r]*\n/;
const NO_COMMENTS: readonly string[] = [];

export function commentsIn(gap: string): readonly string[] {
  return (gap.includes("/") && gap.match(COMMENT)) || NO_COMMENTS;
}

/** The comments at the start of a gap that end the line of the code before it. */
export function trailingComments(gap: string): string {
  if (!gap.includes("/")) return "";
  REST_OF_LINE.lastIndex = 0;
  return REST_OF_LINE.exec(gap)?.[0] ?? "";
}

export function startsWithBlankLine(gap: string): boolean {
  return BLANK_LINE.test(gap);
}

/** How much of the gap before a module's first statement belongs to the file as a whole. */
export function headerLength(gap: string): number {
  let length = 0;
  for (const { 0: text, index } of gap.matchAll(COMMENT)) {
    if (FILE_COMMENT.test(text)) length = index + text.length;
  }
  return length;
}

function withBlankComments(gap: string): string {
  return gap.replace(COMMENT, (text) => " ".repeat(text.length));
}

/** The offset after the `(` of a function's parameters; -1 for an arrow function that has none. */
export function afterOpeningParenthesis(source: string, fn: FunctionNode): number {
  const start = fn.typeParameters?.end ?? fn.start!;
  const end = (fn.params[0] ?? fn.returnType ?? fn.body).start!;
  const index = withBlankComments(source.slice(start, end)).indexOf("(");
  return index < 0 ? -1 : start + index + 1;
}

/** The offset after a comma that follows a function's last parameter; -1 if there is none. */
export function afterTrailingComma(source: string, fn: FunctionNode): number {
  const start = fn.params.at(-1)!.end!;
  const gap = withBlankComments(source.slice(start, (fn.returnType ?? fn.body).start!));
  const comma = /^\s*,/.exec(gap);
  return comma === null ? -1 : start + comma[0].length;
}
