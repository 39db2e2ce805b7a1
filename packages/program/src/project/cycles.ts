/** A directed graph that is discovered as it is walked. */
export interface Walk<Item> {
  /** Whether an item is left out, as an earlier walk has seen to it. */
  isDone(item: Item): boolean;
  /** Called once for each item. Its successors are taken from the end. */
  enter(item: Item): Item[];
  /**
   * Called for each strongly connected component, after all those that it can reach. If it gives more
   * successors, the component stays open until those have been walked.
   */
  finish(component: Item[], isCyclic: boolean): Item[] | void;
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
      if (visit.low === visit.index) {
        const visits = unfinished.slice(visit.index);
        const component = visits.map(({ item }) => item);
        const isCyclic = visits.some((each) => each.isCyclic);
        for (const item of walk.finish(component, isCyclic) ?? []) visit.successors.push(item);
        if (visit.successors.length > 0) continue;
        unfinished.length = visit.index;
        for (const item of component) open.delete(item);
      }
      path.pop();
      const caller = path.at(-1);
      if (caller !== undefined) caller.low = Math.min(caller.low, visit.low);
    } else if (open.has(next)) {
      visit.low = Math.min(visit.low, open.get(next)!.index);
      visit.isCyclic = true;
    } else if (!walk.isDone(next)) enter(next);
  }
}
