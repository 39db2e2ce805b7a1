import {
  DependencyKind,
  Flag,
  Op,
  returnedElements,
  Trait,
  VariableKind,
  Volatile,
  type AccessPath,
  type Dependency,
  type Frame,
  type Instruction,
  type ItemCache,
  type Unit,
} from "@rote/hir";
import { rendersListItems } from "@rote/knowledge";

type Given = Unit<
  | "hir"
  | "uses"
  | "dominators"
  | "paths"
  | "closures"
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

function isFromParameter({ variable }: AccessPath, frame: Frame): boolean {
  return variable.frame === frame && variable.kind === VariableKind.Param;
}

/** The element's `key`, if that is one path from the callback's parameters. */
function keyPathOf(element: Instruction, unit: Given): AccessPath | null {
  const { instructions } = unit.get("hir");
  const key = element.operands.find((operand) => operand.key === "key");
  const loads =
    key === undefined
      ? []
      : instructions.slice(key.first, key.id + 1).filter(({ op }) => op === Op.Load);
  const paths = loads
    .map((load) => unit.get("paths").from(load))
    .filter((path) => isFromParameter(path, element.frame));
  // Any one part of `${row.kind}-${row.id}` may repeat, and the item itself seldom does.
  const isWholeItem = unit.get("uses").storeOf(element.frame.params[0] ?? element) !== undefined;
  return paths.length === 1 || !isWholeItem ? (paths.at(-1) ?? null) : null;
}

/** What tells the items apart: their `key`, or else the first parameter. */
function keyOf(frame: Frame, unit: Given): Dependency | null {
  const kind = DependencyKind.Identity;
  for (const element of returnedElements(frame)) {
    const path = element.frame === frame ? keyPathOf(element, unit) : null;
    if (path === null) continue;
    const isReached = unit.get("dominators").isUnconditional(path.read.block);
    return { path, kind, proven: 0, reached: isReached ? path.steps.length : 0 };
  }
  const { start, end } = frame.body.statements[0]!;
  const store = unit
    .get("hir")
    .instructions.slice(start, end)
    .find(({ variable }) => variable?.frame === frame);
  if (store === undefined) return null;
  return {
    path: { variable: store.variable!, definition: store, steps: [], read: store },
    kind,
    proven: 0,
    reached: 0,
  };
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
