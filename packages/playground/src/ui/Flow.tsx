import { useRef, useState, type ReactNode } from "react";
import type { Arrow, Box, Drawing } from "../compiler/layout.js";

const ZOOM_STEP = 1.25;
const MIN_ZOOM = 0.1;
const MAX_ZOOM = 3;
/** The padding of `.flow`, on both sides. */
const MARGINS = 24;

function Block({ box, onChoose }: { box: Box; onChoose: () => void }): ReactNode {
  const { x, y, width, height, name, lines, details } = box;
  return (
    <g
      className="block"
      transform={`translate(${x - width / 2} ${y - height / 2})`}
      tabIndex={0}
      onFocus={onChoose}
    >
      <title>{details}</title>
      <rect width={width} height={height} rx={6} />
      <text y={17}>
        <tspan x={10} className="name">
          {name}
        </tspan>
        {lines.map((line, index) => (
          <tspan key={index} x={10} dy={16}>
            {line}
          </tspan>
        ))}
      </text>
    </g>
  );
}

function Jump({ points, label, back, x, y }: Arrow): ReactNode {
  return (
    <g className={back ? "jump back" : "jump"}>
      <polyline points={points.map((at) => `${at.x},${at.y}`).join(" ")} markerEnd="url(#head)" />
      {label !== "" && (
        <text x={x} y={y}>
          {label}
        </text>
      )}
    </g>
  );
}

/** A wide graph opens on its first block. */
function showEntry(flow: HTMLElement | null): void {
  const entry = flow?.querySelector(".block")?.getBoundingClientRect();
  if (!flow || !entry) return;
  const { x, width } = flow.getBoundingClientRect();
  flow.scrollBy({ left: entry.x + entry.width / 2 - (x + width / 2) });
}

/** The control-flow graphs of a function and its callbacks. */
export function Flow({ drawings }: { drawings: readonly Drawing[] }): ReactNode {
  const [zoom, setZoom] = useState(1);
  const [chosen, setChosen] = useState<string | null>(null);
  const parent = useRef<HTMLDivElement>(null);
  const facts = drawings.flatMap(({ boxes }) => boxes).find(({ name }) => name === chosen)?.details;
  const zoomTo = (scale: number): void => setZoom(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, scale)));

  function fit(): void {
    const room = parent.current!.querySelector(".flow")!.clientWidth - MARGINS;
    zoomTo(Math.min(1, room / Math.max(...drawings.map(({ width }) => width))));
  }

  return (
    <div className="graph" ref={parent}>
      <div className="bar">
        <button aria-label="Zoom out" onClick={() => zoomTo(zoom / ZOOM_STEP)}>
          −
        </button>
        <button title="Reset the zoom" onClick={() => zoomTo(1)}>
          {Math.round(zoom * 100)}%
        </button>
        <button aria-label="Zoom in" onClick={() => zoomTo(zoom * ZOOM_STEP)}>
          +
        </button>
        <button onClick={fit}>Fit</button>
      </div>
      <div className="flow" key={drawings[0]?.title} ref={showEntry}>
        <svg width={0} height={0} aria-hidden>
          <marker id="head" markerWidth={7} markerHeight={6} refX={6} refY={3} orient="auto">
            <path d="M0 0L6 3L0 6z" />
          </marker>
        </svg>
        {drawings.map(({ title, width, height, boxes, arrows }, frame) => (
          <figure key={frame}>
            <figcaption>{title}</figcaption>
            <svg
              viewBox={`0 0 ${width} ${height}`}
              width={width * zoom}
              role="group"
              aria-label={`Control flow of ${title}`}
            >
              {boxes.map((box) => (
                <Block key={box.name} box={box} onChoose={() => setChosen(box.name)} />
              ))}
              {arrows.map((arrow, index) => (
                <Jump key={index} {...arrow} />
              ))}
            </svg>
          </figure>
        ))}
      </div>
      <pre className="facts">{facts ?? "Choose a block to read all of it, with its facts."}</pre>
    </div>
  );
}
