import { figure } from "../report.js";

export interface Group {
  readonly name: string;
  /** Milliseconds, in the order of the series. */
  readonly values: readonly number[];
}

const COLORS = ["#aab2bf", "#e0a030", "#0b8a76"];
const LEFT = 220;
const TOP = 56;
const LONGEST = 440;
const BAR = 10;
const GROUP = 42;

function text(x: number, y: number, content: string, attributes = ""): string {
  const escaped = content.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x}" y="${y}"${attributes}>${escaped}</text>`;
}

function bar(x: number, y: number, width: number, series: number): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${BAR}" rx="2" fill="${COLORS[series]}"/>`;
}

function drawGroup({ name, values }: Group, index: number): string[] {
  const top = TOP + index * GROUP;
  const bars = values.flatMap((value, series) => {
    const width = Math.max(1, Math.round((LONGEST * value) / Math.max(...values)));
    const y = top + series * (BAR + 1);
    return [
      bar(LEFT, y, width, series),
      text(LEFT + width + 5, y + 9, figure(value), ' font-size="10"'),
    ];
  });
  return [text(LEFT - 10, top + 20, name, ' text-anchor="end"'), ...bars];
}

/** Horizontal bars, each group on a scale of its own. */
export function chart(title: string, series: readonly string[], groups: readonly Group[]): string {
  const [width, height] = [LEFT + LONGEST + 60, TOP + groups.length * GROUP];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" fill="#1c2330">`,
    '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
    text(LEFT, 20, title, ' font-weight="bold"'),
    ...series.flatMap((name, index) => {
      const x = LEFT + index * 120;
      return [bar(x, 32, BAR, index), text(x + 15, 41, name)];
    }),
    ...groups.flatMap(drawGroup),
    "</svg>\n",
  ].join("\n");
}
