import {
  HookKind,
  isNewObject,
  loopOf,
  Op,
  originOf,
  Result,
  ScopeKind,
  startOfPath,
  type AccessPath,
  type ById,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import { itemCallbackOf } from "@rote/knowledge";

/** What a call, or the loop that ends here, goes through. */
export function collectionOf(pass: Instruction, unit: Unit<"hir" | "types">): Instruction | null {
  const { op, operands, statement } = pass;
  if (op === Op.Jsx) return null;
  if (op !== Op.Join)
    return operands[operands.indexOf(itemCallbackOf(pass, unit.get("types"))!) - 1] ?? null;
  const { instructions } = unit.get("hir");
  const loop = loopOf(statement)!;
  if (loop.type !== "ForOfStatement") return null;
  let id = statement.start;
  while (instructions[id]!.op !== Op.Iterate || instructions[id]!.node !== loop.right) id++;
  return instructions[id]!.operands[0]!;
}

/** Follows `rows.filter(…).toSorted(…)` and `[...rows]` back to a `rows` that can be named at `call`. */
export function sourceOf(
  collection: Instruction,
  call: Instruction,
  ownerOf: ById<Scope | null>,
  unit: Unit<"paths" | "types" | "closures" | "effects">,
): AccessPath | null {
  const types = unit.get("types");
  let value = collection;
  for (
    let origin = originOf(value);
    isNewObject(origin, types) || types.signatureOf(origin)?.result === Result.Mutated;
    origin = originOf(value)
  ) {
    const first = origin.operands[0];
    const isSpread = origin.op === Op.Array && first?.op === Op.Iterate;
    if ((!isSpread && origin.op !== Op.MethodCall) || first!.id >= value.id) return null;
    value = isSpread ? first.operands[0]! : first!;
  }
  const load = startOfPath(value);
  const path = load.op === Op.Load ? unit.get("paths").from(load) : null;
  if (path?.read !== value || path.variable.stores.length !== 1) return null;
  // What render computes may well be an equal copy by chance.
  const origin = originOf(load);
  const isComputed =
    unit.get("effects").allocates[origin.id] &&
    origin.op !== Op.Param &&
    [HookKind.None, HookKind.Memo].includes(types.hookOf(origin));
  // In another block the name may mean something else.
  const isNear = load.statement.list === call.statement.list;
  // A variable that a run declares may live on only in the guard's block.
  const isHidden =
    load.statement !== call.statement &&
    ownerOf[path.variable.stores[0]!.id]?.kind === ScopeKind.Run;
  const isArgument =
    value === load &&
    origin.op === Op.Param &&
    unit.get("closures").callsOf(origin.frame).length > 0;
  return isComputed || isArgument || isHidden || !isNear ? null : path;
}

export const PICKS: ReadonlySet<Op> = new Set([Op.Index, Op.Iterate, Op.Property]);

/** Whether a value is the item of a list around it, or a part of one. */
export function isOfItem(value: Instruction, unit: Unit<"closures">): boolean {
  let part = originOf(value);
  while (PICKS.has(part.op) && originOf(part.operands[0]!).id < part.id) {
    if (part.op === Op.Iterate && part.block.loop !== null) return true;
    part = originOf(part.operands[0]!);
  }
  return part.op === Op.Param && unit.get("closures").inlinedAt(part.frame) !== null;
}

/**
 * Whether a value is such, and unsettled only because its collection is:
 *   Object.values(groupBy(rows)).map((group) => group.map((row) => <Row row={row} />));
 * Either this render has made it, and a guard on it misses, or it is from outside, and render leaves it alone.
 */
export function isUntouchedItem(value: Instruction, unit: Unit<"closures" | "ranges">): boolean {
  return unit.get("ranges").groupOf[originOf(value).id] === null && isOfItem(value, unit);
}
