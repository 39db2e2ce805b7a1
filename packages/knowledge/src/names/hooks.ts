// Which functions are hooks, going by React's conventions for their names.
import { mayRunUserCode, Op, type Instruction, type Types } from "@rote/hir";
import { words } from "../words.js";
import { isComponentName } from "./components.js";

export function isHookName(name: string): boolean {
  if (!name.startsWith("use")) return false;
  const next = name.charCodeAt(3);
  return (next >= 65 && next <= 90) || (next >= 48 && next <= 57);
}

/** The hook that a name stands for under the option `hookPattern`: `useState` for `React$useState`. */
export function hookByPattern(name: string, pattern: RegExp | null): string | null {
  const match = pattern?.exec(name);
  if (match == null) return null;
  const hook = match[1];
  return hook === undefined ? name : isHookName(hook) ? hook : null;
}

/** `use`, the one hook that is not named like one. */
export function isUseName(name: string): boolean {
  return name === "use";
}

const ORDERED_HOOK =
  /^use(State|Reducer|Ref|Memo|Callback|(Layout|Insertion)?Effect|EffectEvent|ImperativeHandle|Transition|DeferredValue|Id|SyncExternalStore|ActionState|Optimistic)$/;

/** Those of React's hooks that it finds by the order of the calls. `useContext` is not one. */
export function isOrderedHookName(name: string): boolean {
  return ORDERED_HOOK.test(name);
}

/** `useCart.js` and `use-cart.js`, without the extension. */
export function isHookFileName(file: string): boolean {
  return isHookName(file) || file.startsWith("use-");
}

/** `use$`, `store.use`, `unstable_useBlocker`. */
const HOOK_LIKE_NAME = /^use(?![a-z])|_use[A-Z]/;

/** `f` in `f()`, `a.f()` and `a["f"]()`. */
function nameCalled({ op, name, operands }: Instruction): string {
  if (op !== Op.MethodCall) return operands[0]!.name;
  const key = operands.at(-1)!;
  return name === "" && key.op === Op.Constant ? String(key.constant) : name;
}

/** A call that is no hook by its name, but may run some: `Row(props)`, `store.use.a()`, `run(useRef)`. */
export function mayHideHooks(call: Instruction, types: Types): boolean {
  const callee = call.operands[0]!;
  const name = nameCalled(call);
  if (!mayRunUserCode(call, types)) return false;
  if (call.operands.some((operand) => types.of(operand).signature?.hook)) return true;
  if (HOOK_LIKE_NAME.test(name) || (callee.op === Op.Property && callee.name === "use"))
    return true;
  if (callee.op === Op.Global && callee.binding.kind === "global") return false;
  return isComponentName(name) && /[a-z]/.test(name);
}

/** `useLayoutEffect` and `useEffectOnce`, but not `useEffective`. */
export function isEffectName(hook: string): boolean {
  return /Effect(?![a-z])/.test(hook);
}

const PAIRS_WITH_SETTER = words("useState useReducer useTransition useActionState useOptimistic");

/** Those of React's hooks whose second result is the same function in each render. */
export function givesSetter(hook: string): boolean {
  return PAIRS_WITH_SETTER.has(hook);
}

/** `dispatch` and `setOpen`: the usual names of functions that never change. */
export function isSetterName(name: string): boolean {
  return /^(dispatch$|set[A-Z])|Dispatch$/.test(name);
}
