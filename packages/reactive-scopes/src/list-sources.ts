import {
  HookKind,
  isNewObject,
  Op,
  originOf,
  Result,
  ScopeKind,
  type AccessPath,
  type ById,
  type Instruction,
  type ItemCache,
  type Scope,
  type Unit,
} from "@rote/hir";

/** Follows `rows.filter(…).toSorted(…)` and `[...rows]` back to `rows`. */
export function sourceOf(
  call: Instruction,
  unit: Unit<"hir" | "paths" | "types" | "effects">,
): AccessPath | null {
  const types = unit.get("types");
  let value = call.operands[0]!;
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
  const load = unit.get("hir").instructions[value.first]!;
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
  return isComputed || !isNear ? null : path;
}

/** A variable that a run declares may live on only in the guard's block. */
export function withVisibleSource(cache: ItemCache, ownerOf: ById<Scope | null>): ItemCache {
  const { source, call } = cache;
  if (source === null || source.read.statement === call.statement) return cache;
  return ownerOf[source.variable.stores[0]!.id]?.kind === ScopeKind.Run
    ? { ...cache, source: null }
    : cache;
}
