import { codeFrameColumns } from "@babel/code-frame";
import type { Diagnostic, RelatedSpan } from "@rote/pipeline";
import picocolors from "picocolors";

/** A frame of minified code would be a wall of text. */
const MAX_FRAME_LENGTH = 4000;
const MAX_FRAME_LINES = 5;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

export interface FormatOptions {
  readonly color?: boolean;
}

interface Position {
  readonly line: number;
  /** From 0, as Babel counts. */
  readonly column: number;
  readonly index: number;
}

/** Text from a user's file or file name, without the characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/**
 * A place, marked, with `context` lines on each side. Empty where they would be too long.
 * Only those lines are read, so that many frames of one large file take linear time.
 */
export function codeFrame(
  source: string,
  start: Position,
  end = start,
  color = false,
  context = 2,
): string {
  const isShort = end.line - start.line < MAX_FRAME_LINES;
  const from = Math.max(0, start.index - MAX_FRAME_LENGTH);
  const above = source
    .slice(from, start.index)
    .split(LINE_BREAK)
    .slice(-1 - context);
  const below = source
    .slice(start.index, start.index + MAX_FRAME_LENGTH)
    .split(LINE_BREAK, 1 + context + (isShort ? end.line - start.line : 0));
  const excerpt = above.join("\n") + below.join("\n");
  if (excerpt.length >= MAX_FRAME_LENGTH) return "";
  const place = {
    start: { line: start.line, column: start.column + 1 },
    ...(isShort && { end: { line: end.line, column: end.column + 1 } }),
  };
  const startLine = start.line - above.length + 1;
  const options = { forceColor: color, linesAbove: context, linesBelow: context, startLine };
  return codeFrameColumns(printable(excerpt), place, options);
}

/** A diagnostic as text: its place, its message, code frames, the reason and the fix. */
export function formatDiagnostic(
  diagnostic: Diagnostic,
  source: string,
  filename: string | null,
  { color = false }: FormatOptions = {},
): string {
  const { bold, cyan, dim, red, yellow } = picocolors.createColors(color);
  const describe = (place: RelatedSpan, context: number): string[] => {
    const { message } = place;
    const { start, loc } = place.span;
    const file = printable(place.file ?? filename ?? "<source>");
    if (loc == null) return [`${file}: ${message}`];
    const heading = `${cyan(`${file}:${loc.start.line}:${loc.start.column + 1}`)}: ${message}`;
    if (place.file !== undefined) return [heading];
    // Not every parser puts the offset in `loc`.
    const from = { ...loc.start, index: start ?? 0 };
    return [heading, source && codeFrame(source, from, loc.end, color, context)];
  };
  const { span, severity, message, code, related, why, fix } = diagnostic;
  const level = (severity === "error" ? red : yellow)(`${severity}:`);
  const title = `${bold(`${level} ${printable(message)}`)} ${dim(`[${code}]`)}`;
  return [
    ...describe({ span, message: title }, 2),
    ...related.flatMap((note) =>
      describe({ ...note, message: `note: ${printable(note.message)}` }, 0),
    ),
    `  ${bold("Why:")} ${why}`,
    `  ${bold("Fix:")} ${fix}`,
  ]
    .filter((part) => part !== "")
    .join("\n");
}
