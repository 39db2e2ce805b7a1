import type { ReactNode } from "react";
import type { Miss } from "../preview/protocol.js";

/** The cached values that were made again most often, each with the inputs that had changed. */
export function Misses({ misses: guards }: { readonly misses: readonly Miss[] }): ReactNode {
  if (guards.length === 0) return null;
  return (
    <details className="misses">
      <summary>Why did this render?</summary>
      <ol>
        {guards.map(({ code, place, misses, hits, causes }, index) => (
          <li key={index}>
            {code} at {place} missed {misses} of {misses + hits}
            {causes.map((cause, index) => (
              <p key={index}>{cause}</p>
            ))}
          </li>
        ))}
      </ol>
    </details>
  );
}
