import {
  definePass,
  Flag,
  HookKind,
  isMemoHook,
  mayRepeat,
  Op,
  Volatile,
  type DependencyList,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";

/** Whether a `useMemo` callback is a plain computation of a value. */
function computesValue(
  { params, suspends, returns, start, end }: Frame,
  unit: Unit<"volatility">,
): boolean {
  if (params.length > 0 || suspends) return false;
  if (
    returns.every(
      ({ node, operands }) => operands[0]!.node === node && node.type === "ReturnStatement",
    )
  )
    return false;
  const volatility = unit.get("volatility");
  for (let id = start; id < end; id++) if (volatility[id] === Volatile.Hook) return false;
  return true;
}

/** A guard keeps only the callback, or the expression that it returns. */
function wouldLoseComment(
  call: Instruction,
  { node }: Instruction,
  { module }: Unit<never>,
): boolean {
  const isConcise = node.type === "ArrowFunctionExpression" && node.body.type !== "BlockStatement";
  const kept = isConcise ? node.body : node;
  return (
    module.hasCommentWithin({ start: call.node.start, end: kept.start }) ||
    module.hasCommentWithin({ start: kept.end, end: call.node.end })
  );
}

function isReplaceable(
  memo: DependencyList,
  unit: Unit<"types" | "ranges" | "volatility" | "removed">,
): boolean {
  const { call, list, missing, suppressed } = memo;
  const hook = unit.get("types").hookOf(call);
  // Before React 19 a suspended render shares its cache with the screen, and would evict the value.
  if (!isMemoHook(hook) || unit.module.options.target !== "19") return false;
  if (list === null || missing.length > 0 || suppressed || call.operands.length !== 3) return false;
  if (mayRepeat(call) || unit.get("removed")[call.id]) return false;
  if (!call.has(Flag.Expression) || call.has(Flag.Unused)) return false;
  const callback = call.operands[1]!;
  if (callback.op !== Op.Function) return false;
  if (hook === HookKind.Memo && !computesValue(callback.closure, unit)) return false;
  const { settledAt } = unit.get("ranges");
  const isPlain = list.operands.every(
    (entry) => entry.op !== Op.Iterate && settledAt[entry.id]! <= call.id,
  );
  return isPlain && !wouldLoseComment(call, callback, unit);
}

/**
 * Chooses the `useMemo` and `useCallback` calls to replace by a guard. The guard compares exactly
 * what the call lists, so it is as stable, and a listed value still forces a new result.
 *
 * Needs: dependency lists. Cost: O(size of the callbacks).
 */
export const findManualMemos = definePass({
  name: "findManualMemos",
  requires: ["types", "ranges", "dependencyLists", "volatility", "removed"],
  provides: ["manualMemos"],
  run(unit) {
    return { manualMemos: unit.get("dependencyLists").filter((memo) => isReplaceable(memo, unit)) };
  },
});
