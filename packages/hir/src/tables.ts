/** A side table with one entry per id. All entries share `initial`, so keep it immutable. */
export function table<T>(size: number, initial: T): T[] {
  return new Array<T>(size).fill(initial);
}

/** Union-find over dense ids, with path halving. */
export class DisjointSets {
  private readonly parents: number[];

  constructor(size: number) {
    this.parents = table(size, -1);
  }

  /** The id that stands for the set. */
  find(id: number): number {
    const { parents } = this;
    let at = id;
    for (let parent = parents[at]!; parent >= 0; parent = parents[at]!) {
      const grandparent = parents[parent]!;
      if (grandparent < 0) return parent;
      at = parents[at] = grandparent;
    }
    return at;
  }

  /** Adds the set of `id` to that of `target`, which keeps its representative. */
  absorb(target: number, id: number): void {
    const root = this.find(target);
    const other = this.find(id);
    if (root !== other) this.parents[other] = root;
  }
}

/** How many items, of a list that is sorted by `keyOf`, have a key below `limit`. */
export function countBefore<T>(
  items: readonly T[],
  limit: number,
  keyOf: (item: T) => number,
): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keyOf(items[middle]!) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The list with one more item. `push` would reserve room for 16 further ones, and most of the
 * graph's lists end with one or two.
 */
export function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length < 2) return list.length === 0 ? [item] : [list[0]!, item];
  (list as T[]).push(item);
  return list;
}

/** An empty list for any kind of object. V8 takes `[]` for one of integers, which is another shape. */
export const NOTHING: readonly never[] = [{} as never].slice(1);
