import { printable, type FunctionReport } from "@rote/babel-adapter";
import type { Input } from "../input.js";
import { paintStatus, statusLabel } from "../status.js";
import { count, type Colors } from "../terminal.js";
import type { Explanation, Found } from "./explanation.js";
import { Listing } from "./listing.js";
import { problemNote, valueNote } from "./notes.js";

/** A section for each function, and then one for each problem outside of them. */
export function describeFunctions(
  { input, source, functions, diagnostics }: Explanation,
  colors: Colors,
): string[] {
  const listing = new Listing(source, colors);
  const sections = functions.map((fn) =>
    "reason" in fn
      ? `${titleOf(fn, input, colors)} is ${colors.gray("passed over")}: ${fn.message}`
      : describeFunction(fn, input, listing, colors),
  );
  for (const diagnostic of diagnostics) {
    const line = diagnostic.span.loc?.start.line ?? 1;
    const heading = colors.dim(`${printable(input.name)}:${line}`);
    sections.push(`${heading}\n${listing.print(line, line, [problemNote(diagnostic, colors)])}`);
  }
  return sections;
}

function titleOf({ name, kind, span }: Found, input: Input, colors: Colors): string {
  const place = `${printable(input.name)}:${span.loc?.start.line ?? 1}`;
  const details = colors.dim(`(${kind === "other" ? "function" : kind}, ${place})`);
  return `${colors.bold(printable(name ?? "(unnamed)"))} ${details}`;
}

function describeFunction(
  fn: FunctionReport,
  input: Input,
  listing: Listing,
  colors: Colors,
): string {
  const first = fn.span.loc?.start.line ?? 1;
  const last = fn.span.loc?.end.line ?? first;
  const { status, diagnostics } = fn;
  const problems = diagnostics.length;
  const but = problems > 0 ? `, with ${count(problems, "problem")}` : "";
  const heading = `${titleOf(fn, input, colors)} is ${paintStatus(status, statusLabel(status), colors)}${but}: ${outcome(fn)}`;
  if (status === "opted-out") return heading;
  const notes = [
    ...fn.values.map((value) => valueNote(value, colors)),
    ...fn.diagnostics.map((diagnostic) => problemNote(diagnostic, colors)),
  ];
  return `${heading}\n\n${listing.print(first, last, notes)}`;
}

function outcome({ status, values }: FunctionReport): string {
  if (status === "opted-out") return 'a directive such as "use no memo" leaves it as written';
  if (status === "skipped") return "it is left as written";
  if (values.length === 0) return "it makes nothing that needs a cache";
  const cached = values.filter((value) => value.cached).length;
  return `${cached} of ${count(values.length, "value")} cached`;
}
