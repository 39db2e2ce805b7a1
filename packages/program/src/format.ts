import { codeFrameColumns } from "@babel/code-frame";
import type { Diagnostic, Span } from "@rote/hir";

/** A frame of minified code would be a wall of text. */
const MAX_FRAME_LENGTH = 4000;
const MAX_FRAME_LINES = 5;

export interface FormatOptions {
  readonly color?: boolean;
}

interface Position {
  readonly line: number;
  /** From 0, as Babel counts. */
  readonly column: number;
}

/** The lines around a place, with the place marked. Empty where they would be too long. */
export function codeFrame(source: string, start: Position, end = start, color = false): string {
  const isShort = end.line - start.line < MAX_FRAME_LINES;
  const place = {
    start: { line: start.line, column: start.column + 1 },
    ...(isShort && { end: { line: end.line, column: end.column + 1 } }),
  };
  const frame = codeFrameColumns(source, place, {
    forceColor: color,
    linesAbove: 2,
    linesBelow: 2,
  });
  return frame.length > MAX_FRAME_LENGTH ? "" : frame;
}

/** A diagnostic as text: its place, its message, code frames, the reason and the fix. */
export function formatDiagnostic(
  diagnostic: Diagnostic,
  source: string,
  filename: string | null,
  { color = false }: FormatOptions = {},
): string {
  const describe = ({ loc }: Span, message: string): string[] => {
    const file = filename ?? "<source>";
    if (loc == null) return [`${file}: ${message}`];
    const heading = `${file}:${loc.start.line}:${loc.start.column + 1}: ${message}`;
    return [heading, source && codeFrame(source, loc.start, loc.end, color)];
  };
  const { span, severity, message, code, related, why, fix } = diagnostic;
  return [
    ...describe(span, `${severity}: ${message} [${code}]`),
    ...related.flatMap((note) => describe(note.span, `note: ${note.message}`)),
    `  Why: ${why}`,
    `  Fix: ${fix}`,
  ]
    .filter((part) => part !== "")
    .join("\n");
}
