/**
 * Searches a graph for the first finding that a node can reach. Answers are kept, so all searches
 * together take time linear in the graph.
 */
export class Search<Item, Finding> {
  private readonly known = new Map<Item, Finding | null>();

  /** @param visit Gives an item's own finding, or else adds its successors to `next`. */
  constructor(private readonly visit: (item: Item, next: Item[]) => Finding | null) {}

  from(start: Item): Finding | null {
    const { known } = this;
    const answer = known.get(start);
    if (answer !== undefined) return answer;
    const cameFrom = new Map<Item, Item | undefined>([[start, undefined]]);
    for (const item of cameFrom.keys()) {
      const next: Item[] = [];
      const finding = known.has(item) ? known.get(item)! : this.visit(item, next);
      if (finding !== null) {
        for (let at: Item | undefined = item; at !== undefined; at = cameFrom.get(at))
          known.set(at, finding);
        return finding;
      }
      for (const successor of next) if (!cameFrom.has(successor)) cameFrom.set(successor, item);
    }
    for (const item of cameFrom.keys()) known.set(item, null);
    return null;
  }
}
