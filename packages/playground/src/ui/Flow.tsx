import type { ReactNode } from "react";
import type { Arrow, Box, Drawing } from "../compiler/layout.js";

/** A wide graph shrinks this far to fit, and then scrolls. */
const MIN_SCALE = 0.6;

function Block({ x, y, width, height, name, lines, details }: Box): ReactNode {
  return (
    <g className="block" transform={`translate(${x - width / 2} ${y - height / 2})`}>
      <title>{details}</title>
      <rect width={width} height={height} rx={6} />
      <text y={16}>
        <tspan x={10} className="name">
          {name}
        </tspan>
        {lines.map((line, index) => (
          <tspan key={index} x={10} dy={15}>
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

/** The control-flow graphs of a function and its callbacks. */
export function Flow({ drawings }: { drawings: readonly Drawing[] | null }): ReactNode {
  if (drawings === null) {
    return (
      <p className="empty">This function has too many blocks to draw. The IR tab lists them.</p>
    );
  }
  return (
    <div className="flow">
      <svg width={0} height={0} aria-hidden>
        <marker id="head" markerWidth={7} markerHeight={6} refX={6} refY={3} orient="auto">
          <path d="M0 0L6 3L0 6z" />
        </marker>
      </svg>
      {drawings.map(({ title, width, height, boxes, arrows }) => (
        <figure key={title}>
          <figcaption>{title}</figcaption>
          <svg
            viewBox={`0 0 ${width} ${height}`}
            style={{ maxWidth: width, minWidth: width * MIN_SCALE }}
            role="img"
            aria-label={`Control flow of ${title}`}
          >
            {arrows.map((arrow, index) => (
              <Jump key={index} {...arrow} />
            ))}
            {boxes.map((box) => (
              <Block key={box.name} {...box} />
            ))}
          </svg>
        </figure>
      ))}
    </div>
  );
}
