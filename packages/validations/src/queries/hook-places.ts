// Whether the function around a call may call hooks.
import {
  HookKind,
  isCall,
  isResultDropped,
  Op,
  type Frame,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import {
  hookNameOf,
  isComponentName,
  isHookName,
  isRealHook,
  isSpeltAsHook,
  wrapperNamed,
} from "@rote/knowledge";
import type { HookBar } from "@rote/pipeline";
import { placeOf } from "./names.js";
import { runsInRender } from "./timing.js";

/** The `useCallback` or `useMemo` call whose result is this function, or else the function. */
function memoizedForm(creation: Instruction, types: Types): Instruction {
  const { frame, parent } = creation;
  if (parent !== null && types.hookOf(parent) === HookKind.Callback) return parent;
  const call = frame.creation?.parent;
  const isResult = frame.returns.some(({ operands }) => operands[0] === creation);
  return call && isResult && types.hookOf(call) === HookKind.Memo ? call : creation;
}

/** What a nested function goes by; "" if nothing. */
export function nameOfFrame({ node, creation }: Frame, unit: Unit<"uses" | "types">): string {
  const value = memoizedForm(creation!, unit.get("types"));
  const ownName = node.type === "FunctionExpression" ? node.id?.name : undefined;
  const property = value.parent?.op === Op.SetProperty ? value.parent.name : undefined;
  return ownName ?? unit.get("uses").storeOf(value)?.name ?? property ?? value.key;
}

function isClassMember({ node, parent }: Frame): boolean {
  return node.type.startsWith("Class") || /^Class\w*Property$/.test(parent!.node.type);
}

/** Why a function may call no hook; null for a component or a hook, also one within another. */
export function hookBarIn(frame: Frame, unit: Unit<"uses" | "types">): HookBar | "callback" | null {
  if (frame.creation === null) return unit.target.hookBar ?? null;
  if (isClassMember(frame)) return "class";
  const { parent } = frame.creation;
  if (parent !== null && isCall(parent) && wrapperNamed(hookNameOf(parent))) return null;
  const name = nameOfFrame(frame, unit);
  return isHookName(name) || isComponentName(name) ? null : "callback";
}

/** False for code that may call no hook, and for a function with neither a name nor JSX, such as a test. */
export function mayRender({ target: { kind, name, hookBar } }: Unit<never>): boolean {
  return hookBar === undefined && (kind !== "other" || name !== null);
}

/**
 * Whether the Rules of Hooks cover a call that is named like a hook. An unseen method counts where
 * it is used as a hook is: `api.useUser()` in a render, but not `gl.useProgram(shader)` in an effect.
 */
export function countsAsHook(
  call: Instruction,
  unit: Unit<"uses" | "types" | "closures">,
): boolean {
  if (isSpeltAsHook(call)) return true;
  const isReal = isRealHook(call, unit.get("types"));
  if (isReal !== null || !mayRender(unit)) return isReal === true;
  if (runsInRender(call, unit.get("closures")))
    return !isResultDropped(call) || placeOf(call.operands[0]!).root.op === Op.Global;
  return unit.get("uses").storeOf(call) !== undefined || call.parent?.op === Op.Property;
}
