import { describeError, FileError, printable, SourceError } from "@rote/babel-adapter";
import { UsageError } from "./errors.js";
import { colorsFor, type Colors } from "./terminal.js";

/** Why a whole file could not be handled. Lines and columns count from 1. */
export interface Failure {
  readonly message: string;
  readonly line: number | null;
  readonly column: number | null;
  readonly frame: string | null;
}

export function toFailure(error: unknown): Failure {
  if (error instanceof SourceError) {
    const { reason, line, column, frame } = error;
    return { message: reason, line, column, frame };
  }
  const line = error instanceof FileError ? error.line : null;
  return { message: describeError(error), line, column: null, frame: null };
}

export function formatFailure(path: string, failure: Failure, colors: Colors): string {
  const { message, frame } = failure;
  const place = printable(placeOf(path, failure));
  const heading = `${colors.bold(place)}: ${colors.red("error")}: ${printable(message)}\n`;
  return frame ? `${heading}${printable(frame)}\n` : heading;
}

export function reportFailure(path: string, error: unknown): void {
  process.stderr.write(formatFailure(path, toFailure(error), colorsFor(process.stderr)));
}

/** A fault in a baseline, with its place. */
export function fileUsageError(path: string, error: unknown, advice?: string): UsageError {
  const failure = toFailure(error);
  return new UsageError(
    `${placeOf(path, failure)}: ${failure.message}${advice ? ` ${advice}` : ""}`,
  );
}

function placeOf(path: string, { line, column }: Failure): string {
  return [path, line, column].filter((part) => part !== null).join(":");
}
