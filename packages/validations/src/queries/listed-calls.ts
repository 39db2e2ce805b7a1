import {
  argumentOf,
  closureOf,
  HookKind,
  isCall,
  Op,
  type DependencyList,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { hookNameOf, isEffectName, namedHookKind } from "@rote/knowledge";

/** A call of a hook that takes a callback and its list: React's, one named like it, or an `additionalHooks` one. */
export interface ListedCall {
  readonly call: Instruction;
  /** `Custom` for an additional hook that is not named like an effect. */
  readonly kind: HookKind;
  readonly given: Instruction | undefined;
  /** Null unless the function is written in this one. */
  readonly callback: Frame | null;
  /** Undefined if there is none, or it is `undefined`. */
  readonly argument: Instruction | undefined;
  readonly list: Instruction | null;
  /** The compiler's own comparison. Null unless the hook is React's. */
  readonly compared: DependencyList | null;
}

const LISTED = new Set([
  HookKind.Effect,
  HookKind.Memo,
  HookKind.Callback,
  HookKind.ImperativeHandle,
]);

export function isAdditionalHook(call: Instruction, unit: Unit<"types">): boolean {
  const { additionalHooks } = unit.environment;
  if (additionalHooks === null || unit.get("types").hookOf(call) !== HookKind.Custom) return false;
  return new RegExp(additionalHooks).test(hookNameOf(call));
}

function kindOf(call: Instruction, unit: Unit<"types">): HookKind | null {
  const kind = namedHookKind(call, unit.get("types"));
  if (LISTED.has(kind)) return kind;
  if (!isAdditionalHook(call, unit)) return null;
  return isEffectName(hookNameOf(call)) ? HookKind.Effect : HookKind.Custom;
}

/** Leaves out the calls for which a comment turns the lint off. */
export function findListedCalls(unit: Unit<"hir" | "types" | "dependencyLists">): ListedCall[] {
  const { suppressions } = unit.module;
  const comparisons = new Map(unit.get("dependencyLists").map((each) => [each.call, each]));
  const found: ListedCall[] = [];
  for (const call of unit.get("hir").instructions) {
    const kind = isCall(call) ? kindOf(call, unit) : null;
    if (kind === null) continue;
    if (suppressions.some(({ start, end }) => start < call.node.end! && end > call.node.start!))
      continue;
    const index = kind === HookKind.ImperativeHandle ? 1 : 0;
    const given = argumentOf(call, index);
    const next = argumentOf(call, index + 1);
    const argument = next?.op === Op.Constant && next.constant === undefined ? undefined : next;
    const list = argument?.op === Op.Array ? argument : null;
    const isReacts = unit.get("types").hookOf(call) !== HookKind.Custom;
    const compared = (isReacts && comparisons.get(call)) || null;
    found.push({ call, kind, given, callback: closureOf(given), argument, list, compared });
  }
  return found;
}
