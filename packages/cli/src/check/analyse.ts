import { formatDiagnostic, type Diagnostic } from "@rote/babel-adapter";
import { toFailure } from "../failure.js";
import { compileInput, fileInput, optionsOf } from "../input.js";
import { inspectionOptions, statusOf } from "../status.js";
import { cachingOf } from "./caching.js";
import type { FileResult, Place, Problem } from "./results.js";

/** Whether, and how, to draw each problem's code frames while the source is at hand. */
export type Frames = "none" | "plain" | "color";

/** Plain data, so that it can go to a worker thread. */
export interface Request {
  readonly frames: Frames;
  readonly tracksCaching: boolean;
  /** The value of `--config`. A config may hold functions, so each thread loads its own. */
  readonly config: string | undefined;
}

export function analyseFile(path: string, { frames, tracksCaching, config }: Request): FileResult {
  const input = fileInput(path);
  const options = optionsOf(input, config);
  try {
    const source = input.read();
    const { functions, passedOver, diagnostics } = compileInput(input, source, {
      ...inspectionOptions(options),
      explain: tracksCaching,
    });
    const owners = new Map<Diagnostic, string | null>();
    for (const fn of functions)
      for (const diagnostic of fn.diagnostics) owners.set(diagnostic, fn.name);
    const color = frames === "color";
    const problems = diagnostics.map((diagnostic) => {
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
      caching: tracksCaching ? cachingOf([...functions, ...passedOver], placeOf) : [],
      failure: null,
    };
  } catch (error) {
    return failedFile(input.name, error);
  }
}

export function failedFile(path: string, error: unknown): FileResult {
  return {
    path,
    functions: [],
    passedOver: [],
    problems: [],
    caching: [],
    failure: toFailure(error),
  };
}

function toProblem(diagnostic: Diagnostic, owner: string | null, text: string | null): Problem {
  const { code, category, severity, harmless, message, library, why, fix } = diagnostic;
  return {
    code,
    category,
    severity,
    harmless,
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

export function placeOf({ loc }: Diagnostic["span"]): Place {
  if (!loc) return { line: 1, column: 1, endLine: 1, endColumn: 1 };
  const { start, end } = loc;
  return {
    line: start.line,
    column: start.column + 1,
    endLine: end.line,
    endColumn: end.column + 1,
  };
}
