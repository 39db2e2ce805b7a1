import type { ReactNode } from "react";
import type { FileResult, Result } from "../compiler/compile.js";

const MAX_LISTED = 100;

export interface Place {
  readonly fileId: number;
  /** From 1. */
  readonly line: number;
  /** From 0. */
  readonly column: number;
}

interface Problem extends Place {
  readonly filename: string;
  readonly severity: string;
  readonly message: string;
  readonly fix: string;
}

function problemsIn({ id: fileId, name: filename, diagnostics, failure }: FileResult): Problem[] {
  if (failure?.place) {
    const { line, column } = failure.place;
    const error = { severity: "error", message: "This does not parse", fix: "" };
    return [{ fileId, filename, line, column: column - 1, ...error }];
  }
  return diagnostics.map(({ span, severity, message, fix }) => {
    const { line, column } = span.loc?.start ?? { line: 1, column: 0 };
    return { fileId, filename, line, column, severity, message, fix };
  });
}

function totalsOf({ files, onlyChecks, optionWarnings, milliseconds }: Result): string {
  const functions = files.flatMap((file) => file.functions);
  const compiled = functions.filter(({ status }) => status === "compiled").length;
  const cached = functions.flatMap(({ values }) => values).filter((value) => value.cached).length;
  return [
    `${onlyChecks ? "Checked" : "Compiled"}: ${compiled} of ${functions.length}`,
    onlyChecks ? "Lint mode caches nothing" : `Cached values: ${cached}`,
    `Problems: ${files.flatMap((file) => file.diagnostics).length + optionWarnings.length}`,
    `${milliseconds.toFixed(0)}\u00a0ms`,
  ].join(" · ");
}

interface Props {
  readonly result: Result;
  readonly onReveal: (place: Place) => void;
}

/** The problems of all files and of the options, and a line of totals. */
export function Report({ result, onReveal }: Props): ReactNode {
  const failure = result.files.find((file) => file.failure !== null)?.failure;
  const problems = result.files.flatMap(problemsIn).slice(0, MAX_LISTED);
  return (
    <footer>
      <ul aria-label="Problems">
        {result.optionWarnings.map((warning) => (
          <li key={warning}>
            <p>
              <b className="warning">Settings</b> {warning}
            </p>
          </li>
        ))}
        {problems.map((problem, index) => (
          <li key={index}>
            <button onClick={() => onReveal(problem)}>
              <b className={problem.severity}>
                {problem.filename}:{problem.line}
              </b>{" "}
              {problem.message}
              <small>{problem.fix}</small>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className={failure ? "error" : undefined}>
        {failure ? failure.message.split("\n")[0] : totalsOf(result)}
      </p>
    </footer>
  );
}
