/** A directed graph that is discovered as it is walked. */
export interface Walk<Item> {
  /** Whether an item is left out, as an earlier walk has seen to it. */
  isDone(item: Item): boolean;
  /** Called once for each item. Its successors are taken from the end. */
  enter(item: Item): Item[];
  /** Called for each strongly connected component, after all those that it can reach. */
  finish(component: Item[], isCyclic: boolean): void;
}

interface Visit<Item> {
  readonly item: Item;
  readonly successors: Item[];
  readonly index: number;
  /** The lowest index that it can reach among those that are not finished. */
  low: number;
  isCyclic: boolean;
}

/**
 * As in Tarjan's "Depth-First Search and Linear Graph Algorithms" (1972), with an explicit stack,
 * since imports can run deep.
 */
export function walkComponents<Item>(start: Item, walk: Walk<Item>): void {
  const open = new Map<Item, Visit<Item>>();
  const unfinished: Visit<Item>[] = [];
  const path: Visit<Item>[] = [];
  const enter = (item: Item): void => {
    const index = unfinished.length;
    const visit = { item, successors: walk.enter(item), index, low: index, isCyclic: false };
    open.set(item, visit);
    unfinished.push(visit);
    path.push(visit);
  };
  enter(start);
  for (let visit = path.at(-1); visit !== undefined; visit = path.at(-1)) {
    const next = visit.successors.pop();
    if (next === undefined) {
      path.pop();
      const caller = path.at(-1);
      if (caller !== undefined) caller.low = Math.min(caller.low, visit.low);
      if (visit.low < visit.index) continue;
      const visits = unfinished.splice(visit.index);
      const component = visits.map(({ item }) => item);
      for (const item of component) open.delete(item);
      walk.finish(
        component,
        visits.some(({ isCyclic }) => isCyclic),
      );
    } else if (open.has(next)) {
      visit.low = Math.min(visit.low, open.get(next)!.index);
      visit.isCyclic = true;
    } else if (!walk.isDone(next)) enter(next);
  }
}
