import type { Guard, Guards, ItemCache, Pruning, Renewal } from "@rote/hir";

/** What a guard compares. */
export type Inputs = Pick<Guard, "dependencies" | "lifted">;

/** The guards that are left, with the item caches that they use. */
export function listGuards(
  guards: readonly Guard[],
  renewals: readonly Renewal[],
  pruning: Pruning,
  itemCaches: readonly ItemCache[],
): Guards {
  const list = guards.filter(({ scope }) => pruning.isLive(scope));
  if (itemCaches.length === 0) return { list, renewals, pruning, itemCaches };
  const used = new Set(list.map(({ scope }) => scope.frame));
  for (const { call } of renewals) used.add(call.frame);
  // An inner list keeps its items in a slot of the outer list's item.
  for (const { frame, call } of itemCaches.toReversed()) if (used.has(frame)) used.add(call.frame);
  return { list, renewals, pruning, itemCaches: itemCaches.filter(({ frame }) => used.has(frame)) };
}
