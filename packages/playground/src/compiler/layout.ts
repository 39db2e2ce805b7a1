import dagre from "@dagrejs/dagre";
import type { Graph } from "@rote/compiler";

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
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
const CHARACTER_WIDTH = 6.7;
const LINE_HEIGHT = 15;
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
  layout.setGraph({ ranksep: 26, nodesep: 24, marginx: 4, marginy: 4 });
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
  const boxes = layout.nodes().map((id) => layout.node(id) as unknown as Box);
  const arrows = layout.edges().map((edge) => layout.edge(edge) as unknown as Arrow);
  return { title, width, height, boxes, arrows };
}

/** One drawing for each frame, or null if the function has too many blocks to read. */
export function draw(graph: Graph): Drawing[] | null {
  if (graph.blocks.length > MAX_BLOCKS) return null;
  return graph.frames.map(({ id, title }) => drawFrame(graph, id, title));
}
