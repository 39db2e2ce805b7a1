import type { ReactNode } from "react";

export function Legend({ onExplain }: { onExplain: () => void }): ReactNode {
  return (
    <div className="legend">
      <p>
        <span className="chip cached">cached</span>
        <span className="chip per-item">per item</span>
        <span className="chip uncached">not cached</span> A label at the end of a line lists what
        makes the shaded value compute again. Tap one, or press Alt+Enter, to read why.
      </p>
      <button onClick={onExplain}>Next label</button>
    </div>
  );
}
