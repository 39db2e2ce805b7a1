// State that React does not hold: the browser's, a store's, or whatever a forced render is for.
import {
  BROWSER_STATE,
  Flag,
  HookKind,
  isCall,
  Op,
  Volatile,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";

const FIXED_NODES = new Set(["body", "head", "documentElement"]);
const IMPURE_MODULES = new Set(["uuid", "nanoid", "dayjs", "moment", "moment-timezone"]);
const FORCING_HOOK = /^use(Force(Update|Re[rR]ender|Render)|Re[rR]ender|Update)$/;

function isBrowserGlobal({ op, name, binding }: Instruction): boolean {
  return op === Op.Global && binding.kind === "global" && BROWSER_STATE.has(name);
}

/** Leaves out `typeof window`, and the `document.body` that a portal is given. */
export function readsBrowser(global: Instruction): boolean {
  const use = global.parent;
  if (!isBrowserGlobal(global) || use?.name === "typeof") return false;
  if (use?.op === Op.Property && FIXED_NODES.has(use.name))
    return use.parent?.op === Op.Property || use.parent?.op === Op.MethodCall;
  // Most of the window's methods, such as `open` and `setTimeout`, read nothing.
  const isMethod = use?.op === Op.MethodCall && use.operands[0] === global;
  return !isMethod || global.name !== "window" || BROWSER_STATE.has(use.name);
}

/** `store.getState()`, `dayjs()` and `nanoid()`. */
export function isImpureImport({ name, operands }: Instruction): boolean {
  const { op, binding } = operands[0]!;
  if (operands.length > 1) return false;
  return name === "getState" || (op === Op.Global && IMPURE_MODULES.has(binding.source ?? ""));
}

/** Whether the store that follows an item of a pattern is read anywhere. */
function isRead({ id }: Instruction, instructions: readonly Instruction[]): boolean {
  const next = instructions[id + 1];
  if (next?.op !== Op.Store) return next?.op !== Op.Iterate;
  return next.variable!.firstMention !== next.variable!.lastMention;
}

/** Whether a hook is there only to cause renders, since nothing reads the value that changes. */
function forcesRenders(call: Instruction, unit: Unit): boolean {
  const { instructions } = unit.get("hir");
  const { hook, name } = unit.get("types").signatureOf(call)!;
  if (name === "useSyncExternalStore") return call.has(Flag.Unused);
  if (hook === HookKind.Custom)
    return call.operands.length === 1 && FORCING_HOOK.test(call.operands[0]!.name);
  if (hook !== HookKind.State && hook !== HookKind.Reducer) return false;
  if (call.parent?.op === Op.Index) return call.parent.operands[1]!.constant === 1;
  const first = instructions[call.id + 1];
  if (first?.op !== Op.Iterate || isRead(first, instructions)) return false;
  const setter = instructions.slice(first.id + 1, first.id + 3).find(({ op }) => op === Op.Iterate);
  return setter?.operands[0] === call && isRead(setter, instructions);
}

function comesFromOutside(value: Instruction, types: Types): boolean {
  if (value.op === Op.Param) return value.frame.parent === null;
  if (value.op !== Op.Global) {
    const hook = types.hookOf(value);
    return hook !== HookKind.None && hook !== HookKind.Ref && hook !== HookKind.Callback;
  }
  const { signature, properties } = types.of(value);
  return value.binding.kind !== "global" && signature === null && properties === null;
}

/**
 * `const [, forceUpdate] = useReducer(…)` says that something changes in place, and not what.
 * Marks all that it could be. Returns whether the function has such a hook.
 */
export function markForcedInputs(unit: Unit, values: Volatile[]): boolean {
  const { instructions } = unit.get("hir");
  const types = unit.get("types");
  let isForced = false;
  for (let id = 0; id < instructions.length && !isForced; id++) {
    const call = instructions[id]!;
    isForced = isCall(call) && types.hookOf(call) !== HookKind.None && forcesRenders(call, unit);
  }
  if (!isForced) return false;
  for (const value of instructions) {
    if (comesFromOutside(value, types)) values[value.id] ||= Volatile.Forced;
  }
  return true;
}
