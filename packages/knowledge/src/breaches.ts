// What is sure enough to report: in a render, or in a helper that a render may call.
import {
  ANY_DEPTH,
  HookKind,
  isCall,
  isOneValue,
  Op,
  originOf,
  type Breaches,
  type Deed,
  type Instruction,
  type Origin,
  type Path,
  type Types,
  type Unit,
} from "@rote/hir";
import { isDomProperty } from "./names/browser.js";
import { isComponentName } from "./names/components.js";
import { REF_CONTENT } from "./names/refs.js";
import { CUSTOM_HOOK_TYPE, REACT_EXPORTS } from "./signatures/react.js";

export function breachesOf(call: Instruction, types: Types): Breaches | undefined {
  return isCall(call) ? types.signatureOf(call)?.conduct.breaches : undefined;
}

/** What a value, or its part at `path`, surely is. Null if it may be several things, or lies in a ref or the DOM. */
export function dataOriginOf(
  value: Instruction,
  path: Path,
  unit: Unit<"types" | "origins">,
): Origin | null {
  const origins = unit.get("origins").of(value, path);
  if (!isOneValue(origins, unit.get("types"))) return null;
  const isData = (key: string): boolean =>
    key !== ANY_DEPTH && key !== REF_CONTENT && !isDomProperty(key);
  return origins[0]!.path.every(isData) ? origins[0]! : null;
}

export interface HelperWrite {
  readonly argument: Instruction;
  readonly origin: Origin;
  readonly deed: Deed;
}

/** What the project's own function changes in the arguments of this call. */
export function writesOfHelper(call: Instruction, unit: Unit<"types" | "origins">): HelperWrite[] {
  const writes = breachesOf(call, unit.get("types"))?.writes ?? [];
  if (call.operands.some(({ op }) => op === Op.Iterate)) return [];
  return writes.flatMap((deed) => {
    const argument = call.operands[deed.operand];
    const origin = argument && dataOriginOf(argument, deed.path, unit);
    return origin ? { argument, origin, deed } : [];
  });
}

/** `useThing()` and `Thing.useThing()`, which the Rules of Hooks cover whatever they do. */
export function isSpeltAsHook({ op, operands }: Instruction): boolean {
  if (op !== Op.MethodCall) return true;
  const owner = operands[0]!;
  if (owner.op !== Op.Global && owner.op !== Op.Load) return false;
  const origin = originOf(owner);
  return (
    isComponentName(owner.name) || (origin.op === Op.Global && origin.binding.imported === "*")
  );
}

/** Whether a call that is named like a hook is one; null for a method such as `gl.useProgram`. */
export function isRealHook(call: Instruction, types: Types): boolean | null {
  const signature = types.signatureOf(call)!;
  const { breaches } = signature.conduct;
  if (breaches !== undefined) return breaches.hook !== null;
  return signature !== CUSTOM_HOOK_TYPE.signature || isSpeltAsHook(call) || null;
}

/** The `useB` of `useB()` and `a.useB()`. */
export function hookNameOf({ op, name, operands }: Instruction): string {
  return op === Op.MethodCall ? name : operands[0]!.name;
}

/** The kind of a hook, where one that another module gives a name of React's counts as React's. */
export function namedHookKind(call: Instruction, types: Types): HookKind {
  const hook = types.hookOf(call);
  if (hook !== HookKind.Custom || !isSpeltAsHook(call)) return hook;
  return REACT_EXPORTS.get(hookNameOf(call))?.signature?.hook ?? hook;
}
