import {
  Flag,
  Op,
  originOf,
  Ownership,
  ScopeKind,
  TypeKind,
  type ById,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import { itemCallbackOf, rendersList } from "@rote/knowledge";
import { Destination, destinationsOf, isProjectElement } from "./destinations.js";
import type { DraftScope } from "./draft.js";
import type { ItemCaches } from "./item-caches.js";
import { sourceOf } from "./list-sources.js";

type Given = Unit<"uses" | "paths" | "types" | "closures" | "effects" | "ranges" | "reactivity">;

/** Whether an expression gives a new array of items that it has not made anew. */
function isCopy(value: Instruction, lists: ItemCaches, unit: Unit<"types">): boolean {
  const types = unit.get("types");
  if (value.op === Op.Select) return value.operands.some((choice) => isCopy(choice, lists, unit));
  if (
    value.op !== Op.MethodCall ||
    types.of(value).kind !== TypeKind.Array ||
    rendersList(value, types)
  )
    return false;
  return (
    itemCallbackOf(value, types) === undefined ||
    lists.all.some(({ passes }) => passes[0]!.at === value)
  );
}

const PICKS = new Set([Op.Index, Op.Iterate, Op.Property]);

/** `<Column cards={groups[stage]} />`: a prop that may be an array which render has filled, or a part of such. */
export function isFilledProp(value: Instruction, unit: Given): boolean {
  const { parent, key } = value;
  const types = unit.get("types");
  if (
    parent?.op !== Op.Jsx ||
    key === "key" ||
    key === "children" ||
    !value.has(Flag.Expression) ||
    !isProjectElement(parent, types)
  )
    return false;
  const origin = originOf(value.op === Op.Select ? value.operands[0]! : value);
  if (unit.get("effects").ownership[origin.id]! <= Ownership.Frozen || types.seemsPrimitive(value))
    return false;
  return origin.op === Op.Array
    ? unit.get("ranges").groupOf[origin.id] !== null
    : PICKS.has(origin.op);
}

/** Chooses the filtered, sorted and mapped arrays that keep their identity while they hold the same items. */
export function markSteadyCopies(
  scopes: readonly DraftScope[],
  lists: ItemCaches,
  ownerOf: ById<Scope | null>,
  unit: Given,
): void {
  for (const scope of scopes) {
    const { kind, root } = scope;
    if (kind !== ScopeKind.Expression || !unit.get("reactivity")[root.id]) continue;
    if (isFilledProp(root, unit)) scope.steady = { source: null };
    else if (isCopy(root, lists, unit) && destinationsOf(root, false, unit) & Destination.Other)
      scope.steady = { source: sourceOf(root, root, ownerOf, unit) };
  }
}
