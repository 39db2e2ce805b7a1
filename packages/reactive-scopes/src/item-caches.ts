import {
  Flag,
  Op,
  returnedElements,
  Trait,
  VariableKind,
  Volatile,
  type AccessPath,
  type Frame,
  type ItemCache,
  type Unit,
} from "@rote/hir";
import { rendersListItems } from "@rote/knowledge";

type Given = Unit<
  "hir" | "paths" | "closures" | "ranges" | "volatility" | "reactivity" | "removed" | "traits"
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

/** What the element's `key` reads from the callback's parameters, or else its first parameter. */
function keyOf(frame: Frame, unit: Unit<"hir" | "paths">): AccessPath | null {
  const { instructions } = unit.get("hir");
  for (const element of returnedElements(frame)) {
    const key = element.operands.find((operand) => operand.key === "key");
    for (let id = key?.first ?? 0; id <= (key?.id ?? -1); id++) {
      const { op, variable } = instructions[id]!;
      if (op === Op.Load && variable!.frame === frame && variable!.kind === VariableKind.Param) {
        return unit.get("paths").from(instructions[id]!);
      }
    }
  }
  const { start, end } = frame.body.statements[0]!;
  const store = instructions.slice(start, end).find(({ variable }) => variable?.frame === frame);
  return store === undefined
    ? null
    : { variable: store.variable!, definition: store, steps: [], read: store };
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
    caches.push({ frame, call, key: keyOf(frame, unit) });
  }
  return caches;
}
