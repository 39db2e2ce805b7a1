import type { ReactNode } from "react";
import type { Result } from "../compiler/compile.js";

const MAX_LISTED = 100;

interface Props {
  readonly result: Result;
  readonly onReveal: (offset: number) => void;
}

function summarise({ functions, failure, diagnostics, milliseconds }: Result): string {
  if (failure !== null) return failure.message.split("\n")[0]!;
  const compiled = functions.filter(({ status }) => status === "compiled").length;
  const cached = functions.flatMap(({ values }) => values).filter((value) => value.cached).length;
  return [
    `Compiled: ${compiled} of ${functions.length}`,
    `Cached values: ${cached}`,
    `Problems: ${diagnostics.length}`,
    `${milliseconds.toFixed(1)} ms`,
  ].join(" · ");
}

/** The problems, and a line of totals. */
export function Report({ result, onReveal }: Props): ReactNode {
  return (
    <footer>
      <ul aria-label="Problems">
        {result.diagnostics.slice(0, MAX_LISTED).map(({ span, severity, message, fix }, index) => (
          <li key={index}>
            <button onClick={() => onReveal(span.start ?? 0)}>
              <b className={severity}>Line {span.loc?.start.line ?? 1}</b> {message}
              <small>{fix}</small>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className={result.failure ? "error" : undefined}>
        {summarise(result)}
      </p>
    </footer>
  );
}
