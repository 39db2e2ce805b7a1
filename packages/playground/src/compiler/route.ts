export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Placed by its centre. */
export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

/** The height of each row's tallest box, by the row's centre. */
export function rowHeights(boxes: readonly Rectangle[]): Map<number, number> {
  const rows = new Map<number, number>();
  for (const { y, height } of boxes) rows.set(y, Math.max(height, rows.get(y) ?? 0));
  return rows;
}

/**
 * The corners of an edge through the points that the layout keeps free for it. It crosses each row
 * upright and slants only between rows, so it never passes behind a box.
 */
export function route(
  from: Rectangle,
  via: readonly Point[],
  to: Rectangle,
  rows: ReadonlyMap<number, number>,
): Point[] {
  const direction = Math.sign(to.y - from.y);
  const halfRow = (y: number): number => (rows.get(y) ?? 0) / 2;

  function leave({ x, y, width, height }: Rectangle, toward: Point, side: number): Point[] {
    // Edges fan out along the box's side, in the order of where they go.
    const port = x + 0.45 * width * Math.tanh((2 * (toward.x - x)) / width);
    return [height / 2, halfRow(y) + 8].map((distance) => ({ x: port, y: y + side * distance }));
  }

  return [
    ...leave(from, via[0] ?? to, direction),
    ...via.flatMap(({ x, y }) =>
      [-1, 1].map((end) => ({ x, y: y + end * direction * halfRow(y) })),
    ),
    ...leave(to, via.at(-1) ?? from, -direction).reverse(),
  ];
}
