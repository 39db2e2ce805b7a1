import { formatDiagnostic, type Diagnostic, type PluginOptions } from "@rote/babel-adapter";
import { toFailure } from "../failure.js";
import { compileInput, fileInput } from "../input.js";
import { inspectionOptions, statusOf } from "../status.js";
import type { FileResult, Place, Problem } from "./results.js";

/** Whether, and how, to draw each problem's code frames while the source is at hand. */
export type Frames = "none" | "plain" | "color";

export function analyseFile(path: string, options: PluginOptions, frames: Frames): FileResult {
  const input = fileInput(path);
  try {
    const source = input.read();
    const { functions, passedOver, diagnostics } = compileInput(
      input,
      source,
      inspectionOptions(options),
    );
    const owners = new Map<Diagnostic, string | null>();
    for (const fn of functions)
      for (const diagnostic of fn.diagnostics) owners.set(diagnostic, fn.name);
    const color = frames === "color";
    // A server component is async by design. It counts as skipped, but there is nothing to fix.
    const findings = diagnostics.filter(({ code }) => code !== "async-or-generator");
    const problems = findings.map((diagnostic) => {
      const text =
        frames === "none" ? null : formatDiagnostic(diagnostic, source, input.name, { color });
      return toProblem(diagnostic, owners.get(diagnostic) ?? null, text);
    });
    return {
      path: input.name,
      functions: functions.map((fn) => {
        const { name, kind, slots } = fn;
        return { name, kind, line: placeOf(fn.span).line, status: statusOf(fn), slots };
      }),
      passedOver: passedOver.map(({ name, kind, span, reason, message }) => {
        return { name, kind, line: placeOf(span).line, reason, message };
      }),
      problems: problems.sort((a, b) => a.line - b.line || a.column - b.column),
      failure: null,
    };
  } catch (error) {
    return {
      path: input.name,
      functions: [],
      passedOver: [],
      problems: [],
      failure: toFailure(error),
    };
  }
}

function toProblem(diagnostic: Diagnostic, owner: string | null, text: string | null): Problem {
  const { code, category, severity, message, library, why, fix } = diagnostic;
  return {
    code,
    category,
    severity,
    function: owner,
    ...placeOf(diagnostic.span),
    message,
    library,
    why,
    fix,
    related: diagnostic.related.map(({ span, ...note }) => ({ ...placeOf(span), ...note })),
    text,
    known: false,
  };
}

function placeOf({ loc }: Diagnostic["span"]): Place {
  if (!loc) return { line: 1, column: 1, endLine: 1, endColumn: 1 };
  const { start, end } = loc;
  return {
    line: start.line,
    column: start.column + 1,
    endLine: end.line,
    endColumn: end.column + 1,
  };
}
