import {
  closureOf,
  Flag,
  Handling,
  handlingOf,
  isCall,
  isPick,
  Op,
  originOf,
  Ownership,
  ScopeKind,
  TAG_KEY,
  TypeKind,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { itemCallbackOf, rendersList } from "@rote/knowledge";
import type { DraftScope } from "./draft.js";
import type { ItemCaches } from "./item-caches.js";

type Given = Unit<"hir" | "types" | "effects" | "ranges" | "reactivity" | "flows">;

/** The callback of `ids.map((id) => byId[id])`. */
function looksUp(callback: Instruction, unit: Unit<"effects">): boolean {
  const isFound = ({ operands }: Instruction): boolean =>
    !unit.get("effects").allocates[originOf(operands[0]!).id];
  return closureOf(callback)?.returns.every(isFound) === true;
}

/** Whether an expression may give a new array of items that it has not made anew. */
function isCopy(value: Instruction, lists: ItemCaches, unit: Unit<"types" | "effects">): boolean {
  const types = unit.get("types");
  if (value.op === Op.Select) return value.operands.some((choice) => isCopy(choice, lists, unit));
  if (!isCall(value) || types.of(value).kind !== TypeKind.Array || rendersList(value, types))
    return false;
  const callback = itemCallbackOf(value, types);
  return (
    callback === undefined ||
    looksUp(callback, unit) ||
    lists.all.some(({ passes }) => passes[0]!.at === value)
  );
}

/** `<Column cards={groups[stage]} />`: a prop that may be an array which render has filled, or a part of such. */
export function isFilledProp(value: Instruction, unit: Given): boolean {
  const { parent, key } = value;
  const types = unit.get("types");
  const tag =
    parent?.op === Op.Jsx && parent.operands[0]!.key === TAG_KEY ? parent.operands[0]! : null;
  const conduct = tag && types.of(tag).signature?.conduct;
  if (
    !conduct ||
    !value.has(Flag.Expression) ||
    !((handlingOf(conduct, 1, [key]) ?? 0) & Handling.Listed)
  )
    return false;
  const origin = originOf(value.op === Op.Select ? value.operands[0]! : value);
  if (unit.get("effects").ownership[origin.id]! <= Ownership.Frozen || types.seemsPrimitive(value))
    return false;
  return origin.op === Op.Array ? unit.get("ranges").groupOf[origin.id] !== null : isPick(origin);
}

/** Chooses the filtered, sorted and mapped arrays that a child only lists, and that keep their identity while they hold the same items. */
export function markSteadyCopies(
  scopes: readonly DraftScope[],
  lists: ItemCaches,
  unit: Given,
): void {
  const flows = unit.get("flows")(unit.get("hir").root);
  const isOnlyListed = (array: Instruction): boolean => (flows.listersOf(array)?.length ?? 0) > 0;
  for (const scope of scopes) {
    const { kind, root } = scope;
    if (kind !== ScopeKind.Expression || !unit.get("reactivity")[root.id]) continue;
    scope.isSteady = (isFilledProp(root, unit) || isCopy(root, lists, unit)) && isOnlyListed(root);
  }
}
