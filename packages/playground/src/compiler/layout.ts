import dagre from "@dagrejs/dagre";
import type { Graph } from "@rote/compiler";
import { route, rowHeights, type Point, type Rectangle } from "./route.js";

export interface Box extends Rectangle {
  readonly name: string;
  readonly lines: readonly string[];
  /** All of the block, with its facts. */
  readonly details: string;
}

export interface Arrow extends Point {
  readonly points: readonly Point[];
  readonly label: string;
  readonly back: boolean;
}

/** The control flow of one function or callback. */
export interface Drawing {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

const MAX_BLOCKS = 400;
const MAX_LINES = 16;
const MAX_COLUMNS = 44;
const CHARACTER_WIDTH = 7.3;
const LINE_HEIGHT = 16;
const PADDING = 10;

function summarise(lines: readonly string[]): string[] {
  const shown = lines.slice(0, MAX_LINES).map((line) => {
    const code = line.split(" // ")[0]!.trimEnd();
    return code.length > MAX_COLUMNS ? `${code.slice(0, MAX_COLUMNS - 1)}…` : code;
  });
  return lines.length > MAX_LINES ? [...shown, `… ${lines.length - MAX_LINES} more`] : shown;
}

function drawFrame({ blocks, edges }: Graph, frame: number, title: string): Drawing {
  const layout = new dagre.graphlib.Graph({ multigraph: true });
  layout.setGraph({ ranksep: 40, nodesep: 24, marginx: 4, marginy: 4 });
  const own = blocks.filter((block) => block.frame === frame);
  for (const { id, name, notes, lines: all } of own) {
    const lines = summarise(all);
    const columns = Math.max(name.length, ...lines.map((line) => line.length));
    layout.setNode(String(id), {
      name,
      lines,
      details: [`${name}: ${notes.join(", ")}`, ...all].join("\n"),
      width: columns * CHARACTER_WIDTH + 2 * PADDING,
      height: (lines.length + 1) * LINE_HEIGHT + PADDING,
    });
  }
  edges.forEach(({ from, to, label, back }, index) => {
    if (!layout.hasNode(String(from))) return;
    // An edge counts toward the size of the drawing only if its label has a size.
    const size = { width: label.length * CHARACTER_WIDTH + 1, height: label ? LINE_HEIGHT : 1 };
    layout.setEdge(String(from), String(to), { label, back, ...size }, String(index));
  });
  dagre.layout(layout);
  const { width = 0, height = 0 } = layout.graph();
  const boxOf = (id: string): Box => layout.node(id) as unknown as Box;
  const boxes = layout.nodes().map(boxOf);
  const rows = rowHeights(boxes);
  const arrows = layout.edges().map((edge): Arrow => {
    const arrow = layout.edge(edge) as unknown as Arrow;
    // A loop on one block has room of its own beside it.
    if (edge.v === edge.w) return arrow;
    return {
      ...arrow,
      points: route(boxOf(edge.v), arrow.points.slice(1, -1), boxOf(edge.w), rows),
    };
  });
  return { title, width, height, boxes, arrows };
}

/** One drawing for each frame. */
export function draw(graph: Graph): Drawing[] | "too large" {
  if (graph.blocks.length > MAX_BLOCKS) return "too large";
  return graph.frames.map(({ id, title }) => drawFrame(graph, id, title));
}
