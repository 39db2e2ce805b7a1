import { printable, type Diagnostic, type ValueReport } from "@rote/babel-adapter";
import type { Colors } from "../terminal.js";
import type { Note } from "./listing.js";

const ALTERNATIVES = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function valueNote(value: ValueReport, colors: Colors): Note {
  const label = colors.bold(oneLine(value.label));
  if (!value.cached) {
    const reason = value.reason === null ? "" : `: ${oneLine(value.reason)}`;
    return { offset: value.start, lines: [`${label} ${colors.yellow("is not cached")}${reason}`] };
  }
  const verb = colors.green(value.perItem ? "is cached per item" : "is cached");
  const names = value.dependencies.map((dependency) => colors.cyan(oneLine(dependency)));
  const until =
    names.length === 0 ? "and never recomputed" : `until ${ALTERNATIVES.format(names)} changes`;
  const lines = [`${label} ${verb} ${until}`];
  if (value.redundantMemo)
    lines.push(colors.dim("This call is redundant: Rote would cache the value without it."));
  return { offset: value.start, lines };
}

export function problemNote(
  { span, severity, code, message, fix }: Diagnostic,
  colors: Colors,
): Note {
  const paint = severity === "error" ? colors.red : colors.yellow;
  return {
    offset: span.start ?? 0,
    lines: [
      `${paint(`${severity}:`)} ${oneLine(message)} ${colors.dim(`[${code}]`)}`,
      `Fix: ${fix}`,
    ],
  };
}

function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " "));
}
