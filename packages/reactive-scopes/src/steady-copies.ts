import {
  Op,
  ScopeKind,
  TypeKind,
  type ById,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import { itemCallbackOf, rendersList } from "@rote/knowledge";
import { Destination, destinationsOf } from "./destinations.js";
import type { DraftScope } from "./draft.js";
import type { ItemCaches } from "./item-caches.js";
import { sourceOf } from "./list-sources.js";

type Given = Unit<"uses" | "paths" | "types" | "closures" | "effects" | "reactivity">;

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

/** Chooses the filtered, sorted and mapped arrays that keep their identity while they hold the same items. */
export function markSteadyCopies(
  scopes: readonly DraftScope[],
  lists: ItemCaches,
  ownerOf: ById<Scope | null>,
  unit: Given,
): void {
  for (const scope of scopes) {
    const { kind, root } = scope;
    if (
      kind !== ScopeKind.Expression ||
      !isCopy(root, lists, unit) ||
      !unit.get("reactivity")[root.id]
    )
      continue;
    if (destinationsOf(root, false, unit) & Destination.Other)
      scope.steady = { source: sourceOf(root, root, ownerOf, unit) };
  }
}
