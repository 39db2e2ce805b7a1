import { NOTHING, type Guard, type Guards, type Pruning, type Renewal, type Unit } from "@rote/hir";
import { canCache } from "./flatten.js";

/** What a guard compares. */
export type Inputs = Pick<Guard, "dependencies" | "lifted">;

/** The guards that are left, with the item caches that they use. */
export function listGuards(
  guards: readonly Guard[],
  renewals: readonly Renewal[],
  pruning: Pruning,
  unit: Unit<"scopes">,
): Guards {
  const tree = unit.get("scopes");
  const list = guards.filter(({ scope }) => pruning.isLive(scope));
  const mappedLists = canCache(unit) ? tree.mappedLists : NOTHING;
  const used = new Set([
    ...list.map(({ scope, isShared }) => (isShared ? null : scope.items)),
    ...renewals.map(({ call }) => tree.cacheAt(call)),
    ...mappedLists.map(({ home }) => home),
  ]);
  // An inner list keeps its items in a slot of the outer list's item.
  for (const cache of used)
    for (const { home } of cache?.passes ?? NOTHING) used.add(home).add(cache!.parent);
  return {
    list,
    renewals,
    pruning,
    mappedLists,
    itemCaches: tree.itemCaches.filter((cache) => used.has(cache)),
  };
}
