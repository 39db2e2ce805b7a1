import { version, type Diagnostic } from "@rote/babel-adapter";
import picocolors from "picocolors";
import { placeOf } from "../check/analyse.js";
import { toFailure } from "../failure.js";
import { statusOf } from "../status.js";
import type { Explanation, Found } from "./explanation.js";
import { Listing } from "./listing.js";

/** Raised when a field is removed or changes its meaning. The format is in docs/cli.md. */
const FORMAT_VERSION = 1;

export interface FileEntry {
  readonly path: string;
  readonly failure: { message: string; line: number | null; column: number | null } | null;
  readonly functions: readonly object[];
  readonly problems: readonly object[];
}

function problemEntry({ code, severity, message, fix, span }: Diagnostic): object {
  return { code, severity, ...placeOf(span), message, fix };
}

function functionEntry(fn: Found, listing: Listing): object {
  const head = { name: fn.name, kind: fn.kind, ...placeOf(fn.span) };
  if ("reason" in fn)
    return { ...head, status: "passed-over", reason: fn.reason, values: [], problems: [] };
  const values = fn.values.map(({ start, end, ...value }) => {
    const { line: endLine, column: endColumn } = listing.placeAt(end);
    return { ...listing.placeAt(start), endLine, endColumn, ...value };
  });
  const problems = fn.diagnostics.map(problemEntry);
  return { ...head, status: statusOf(fn), reason: null, values, problems };
}

export function fileEntry({ input, source, functions, diagnostics }: Explanation): FileEntry {
  const listing = new Listing(source, picocolors);
  return {
    path: input.name,
    failure: null,
    functions: functions.map((fn) => functionEntry(fn, listing)),
    problems: diagnostics.map(problemEntry),
  };
}

export function failedEntry(path: string, error: unknown): FileEntry {
  const { message, line, column } = toFailure(error);
  return { path, failure: { message, line, column }, functions: [], problems: [] };
}

export function formatJson(files: readonly FileEntry[]): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, roteVersion: version, files }, null, 2)}\n`;
}
