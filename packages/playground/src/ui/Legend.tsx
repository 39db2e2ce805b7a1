import type { ReactNode } from "react";

export function Legend({ onExplain }: { onExplain: () => void }): ReactNode {
  return (
    <div className="legend">
      <span className="chip cached">cached</span>
      <span className="chip per-item">per item</span>
      <span className="chip uncached">not cached</span>
      <button onClick={onExplain}>Next label</button>
      <p>
        A label lists what makes a shaded value compute again. Tap it or press Alt+Enter for more.
      </p>
    </div>
  );
}
