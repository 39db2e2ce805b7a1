import { Flag, Trait, Volatile, type Frame, type ItemCache, type Unit } from "@rote/hir";
import { rendersListItems } from "@rote/knowledge";
import { keyOf, wholeItemOf } from "./item-keys.js";
import { sourceOf } from "./list-sources.js";

type Given = Unit<
  | "hir"
  | "uses"
  | "dominators"
  | "paths"
  | "types"
  | "closures"
  | "effects"
  | "ranges"
  | "volatility"
  | "reactivity"
  | "removed"
  | "traits"
>;

function mutatesOutside({ start, end }: Frame, unit: Unit<"ranges">): boolean {
  const { groupOf, groups } = unit.get("ranges");
  if (groups.length === 0) return false;
  for (let id = start; id < end; id++) {
    const group = groupOf[id] ?? null;
    if (group !== null && (group.start < start || group.end > end)) return true;
  }
  return false;
}

/** The list callbacks that can have a cache for each item, outer ones first. */
export function findItemCaches(unit: Given): ItemCache[] {
  const closures = unit.get("closures");
  const caches: ItemCache[] = [];
  const cached = new Set<Frame>();
  for (const frame of unit.get("hir").frames) {
    const call = closures.inlinedAt(frame);
    if (call === null || (call.frame.parent !== null && !cached.has(call.frame))) continue;
    if (call.block.loop !== null || !frame.creation!.has(Flag.Expression)) continue;
    if (unit.get("removed")[frame.creation!.id] || !rendersListItems(frame, closures)) continue;
    if (!unit.get("reactivity")[call.id] || unit.get("volatility")[call.id] !== Volatile.No)
      continue;
    if (unit.get("traits")[frame.creation!.id]! & Trait.Hook || mutatesOutside(frame, unit))
      continue;
    cached.add(frame);
    caches.push({
      frame,
      call,
      key: keyOf(frame, unit),
      item: wholeItemOf(frame, unit),
      source: sourceOf(call, unit),
    });
  }
  return caches;
}
