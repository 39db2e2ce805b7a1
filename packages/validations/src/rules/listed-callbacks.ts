import {
  closureOf,
  definePass,
  HookKind,
  isMemoHook,
  isNullishConstant,
  isWithin,
  Op,
  originOf,
  ownInstructions,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { REF_CONTENT } from "@rote/knowledge";
import {
  assignmentLost,
  asyncEffect,
  effectMayLoop,
  effectWithoutList,
  memoWithoutList,
  missingCallback,
  refReadInCleanup,
  unknownCallback,
} from "../catalogue/index.js";
import { hookOfSetter } from "../queries/list-entries.js";
import { isOwnVariable } from "../queries/list-reports.js";
import { findListedCalls, type ListedCall } from "../queries/listed-calls.js";
import { calleeName, nameOf } from "../queries/names.js";
import { usesOfRef } from "../queries/ref-values.js";

type Given = Unit<"hir" | "uses" | "paths" | "types">;

/** Whether a ref may be React's to fill: the code never assigns to it, and does not keep a value of its own there. */
function mayHoldNode(ref: Instruction, unit: Unit<"uses" | "types">): boolean {
  const origin = originOf(ref);
  const { isAssigned, escapes } = usesOfRef(origin, unit);
  if (isAssigned) return false;
  const initial = unit.get("types").hookOf(origin) === HookKind.Ref && origin.operands[1];
  return escapes || !initial || isNullishConstant(initial);
}

/** The functions that an effect makes and may return, also as `on ? () => … : undefined`. */
function cleanupsOf(effect: Frame): Frame[] {
  const results = new Set(effect.returns.flatMap(({ operands }) => operands.map(originOf)));
  for (const { op, operands } of results)
    if (op === Op.Select || op === Op.Phi) for (const each of operands) results.add(originOf(each));
  return [...results]
    .flatMap((result) => closureOf(result) ?? [])
    .filter((cleanup) => isWithin(cleanup, effect));
}

function checkCleanups(call: Instruction, effect: Frame, unit: Given): void {
  const reported = new Set<string>();
  for (const cleanup of cleanupsOf(effect)) {
    // The last read is where `eslint-disable` comments stand, as in `if (ref.current) stop(ref.current)`.
    for (const read of unit.get("hir").instructions.slice(cleanup.start, cleanup.end).reverse()) {
      if (read.op !== Op.Property || read.name !== REF_CONTENT) continue;
      const ref = read.operands[0]!;
      if (ref.op !== Op.Load || ref.variable!.frame !== call.frame) continue;
      if (reported.has(ref.name)) continue;
      reported.add(ref.name);
      if (mayHoldNode(ref, unit)) unit.report(refReadInCleanup, read.node, nameOf(ref));
    }
  }
}

function checkAssignments(call: Instruction, callback: Frame, unit: Unit<"paths">): void {
  const reported = new Set<string>();
  for (const { variable, read } of unit.get("paths").capturedBy(callback)) {
    const { name } = variable;
    if (read.op !== Op.Store || !isOwnVariable(variable, call) || reported.has(name)) continue;
    reported.add(name);
    unit.report(assignmentLost, read.node, { hook: calleeName(call), name });
  }
}

function checkEffect({ call, callback, argument }: ListedCall, unit: Given): void {
  const hook = calleeName(call);
  if (call.operands.length === 2 && unit.environment.validateExplicitEffectDependencies)
    unit.report(effectWithoutList, call.operands[0]!.node, hook);
  if (callback === null) return;
  if ("async" in callback.node && callback.node.async)
    unit.report(asyncEffect, callback.node, hook);
  checkCleanups(call, callback, unit);
  if (argument !== undefined) return;
  const setter = ownInstructions(callback, unit.get("hir")).find(
    ({ op, variable }) =>
      op === Op.Load && hookOfSetter(variable!, unit.get("types")) === HookKind.State,
  );
  if (setter !== undefined)
    unit.report(effectMayLoop, call.operands[0]!.node, { hook, setter: setter.name });
}

function checkCall(listed: ListedCall, unit: Given): void {
  const { call, kind, given, callback, argument, list, compared } = listed;
  const hook = calleeName(call);
  if (call.operands[1]?.op === Op.Iterate)
    return unit.report(unknownCallback, call.operands[0]!.node, hook);
  if (given === undefined || isNullishConstant(given))
    return unit.report(missingCallback, call.node, hook);
  if (kind === HookKind.Effect) checkEffect(listed, unit);
  // `validateExhaustiveMemoizationDependencies` reports the plain case.
  const isPlain = compared !== null && callback !== null && call.operands.length === 2;
  if (isMemoHook(kind) && argument === undefined && !isPlain)
    unit.report(memoWithoutList, call.node, hook);
  if (callback !== null) checkAssignments(call, callback, unit);
  else if (argument !== undefined && given.op !== Op.Load && given.op !== Op.Global) {
    const isListed = list?.operands.some((entry) => nameOf(entry) === nameOf(given));
    if (given.op !== Op.Property || !isListed)
      unit.report(unknownCallback, call.operands[0]!.node, hook);
  }
}

/** Checks the callback of each hook that takes a dependency list. */
export const validateListedCallbacks = definePass({
  name: "validateListedCallbacks",
  requires: ["hir", "uses", "types", "paths", "dependencyLists"],
  enabled: ({ environment }) => environment.validateDependencyLists,
  run(unit) {
    for (const listed of findListedCalls(unit)) checkCall(listed, unit);
  },
});
