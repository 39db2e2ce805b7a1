/** Whether the command fails with just these compiled. `left` is how many are still in doubt. */
export type Trial<Item> = (chosen: readonly Item[], left: number) => Promise<boolean>;

/**
 * Finds items that fail together, and of which none can be left out, given that all of them fail and
 * none of them passes. Each takes a binary search for the shortest prefix that fails beside those
 * already found, and one trial to see whether those are enough. Null if the trials contradict each other.
 */
export async function findCulprits<Item>(
  items: readonly Item[],
  fails: Trial<Item>,
): Promise<Item[] | null> {
  const culprits: Item[] = [];
  for (let end = items.length; end > 0; end--) {
    // Beside the culprits, the first `end` items fail and the first `start` pass.
    for (let start = 0; end - start > 1;) {
      const middle = (start + end) >> 1;
      if (await fails([...items.slice(0, middle), ...culprits], end - start)) end = middle;
      else start = middle;
    }
    culprits.unshift(items[end - 1]!);
    if (await fails(culprits, 1)) return culprits;
  }
  return null;
}
