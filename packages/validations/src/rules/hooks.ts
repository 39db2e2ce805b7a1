import {
  definePass,
  Flag,
  HookKind,
  isCall,
  Op,
  originOf,
  type Instruction,
  type Statement,
  type Unit,
} from "@rote/hir";
import { bindsItsReceiver, breachesOf, isComponentName, isHookName } from "@rote/knowledge";
import type { RelatedSpan } from "@rote/pipeline";
import {
  conditionalHook,
  dynamicHook,
  hiddenHook,
  hookAsValue,
  hookAtTopLevel,
  hookInAsyncFunction,
  hookInCallback,
  hookInClass,
  hookInLoop,
  hookInPlainFunction,
  useInTry,
} from "../catalogue/index.js";
import { noteOfDeed } from "../queries/deeds.js";
import { countsAsHook, hookBarIn, mayRender, nameOfFrame } from "../queries/hook-places.js";
import { calleeName, nameOf, placeOf } from "../queries/names.js";
import { runsInRender } from "../queries/timing.js";

type Given = Unit<"uses" | "dominators" | "types" | "closures">;

const BARRED = { callback: hookInCallback, class: hookInClass, module: hookAtTopLevel };

/** The test that decides whether `call` runs. */
function decidingTest({ block }: Instruction, unit: Unit<"dominators">): RelatedSpan[] {
  const dominators = unit.get("dominators");
  for (let at = dominators.parentOf(block); at !== null; at = dominators.parentOf(at)) {
    if (!dominators.isUnconditional(at)) continue;
    return at.branch
      ? [{ span: at.branch.node, message: "This decides whether it is called" }]
      : [];
  }
  return [];
}

/** The prop, hook result or choice that a hook comes from, if it does. */
function changingSource(call: Instruction, unit: Unit<"types">): Instruction | null {
  const { root } = placeOf(call.operands[0]!);
  const changes =
    root.op === Op.Param ||
    root.op === Op.Phi ||
    root.op === Op.Select ||
    (isCall(root) && unit.get("types").hookOf(root) !== HookKind.None);
  return changes ? root : null;
}

/** Reports a call in a function that may make none, and says whether it has. */
function checkCaller(
  call: Instruction,
  related: RelatedSpan[],
  unit: Unit<"uses" | "types">,
): boolean {
  const { frame, node } = call;
  const hook = calleeName(call);
  const bar = hookBarIn(frame, unit);
  const renders = frame.parent !== null || mayRender(unit);
  if (bar === "function")
    unit.report(hookInPlainFunction, node, { hook, caller: unit.target.name });
  else if (bar !== null) unit.report(BARRED[bar], node, hook, { related });
  else if (renders && "async" in frame.node && frame.node.async)
    unit.report(hookInAsyncFunction, node, hook, { related });
  else return false;
  return true;
}

/** Reports a call that not every render makes exactly once, and says whether it has. */
function checkOrder(call: Instruction, related: RelatedSpan[], unit: Unit<"dominators">): boolean {
  const { block, node } = call;
  if (block.loop !== null) unit.report(hookInLoop, node, calleeName(call), { related });
  else if (!unit.get("dominators").isUnconditional(block)) {
    const notes = [...decidingTest(call, unit), ...related];
    unit.report(conditionalHook, node, calleeName(call), { related: notes });
  } else return false;
  return true;
}

function checkHook(call: Instruction, unit: Given): void {
  if (!countsAsHook(call, unit) || checkCaller(call, [], unit) || checkOrder(call, [], unit))
    return;
  const source = call.operands[0]!.op === Op.Global ? null : changingSource(call, unit);
  if (source === null) return;
  const related = [{ span: source.node, message: "It comes from here" }];
  unit.report(dynamicHook, call.node, calleeName(call), { related });
}

/** A call of the project's own function, which goes by a plain name and calls a hook. */
function checkHiddenHook(call: Instruction, unit: Given): void {
  const deed = breachesOf(call, unit.get("types"))?.hook;
  if (!deed || !mayRender(unit)) return;
  const related = [noteOfDeed(deed, `It calls \`${deed.name}\` here`, unit)];
  if (checkCaller(call, related, unit) || checkOrder(call, related, unit)) return;
  if (unit.environment.validateHookConventions)
    unit.report(hiddenHook, call.node, calleeName(call), { related });
}

function isInTry({ statement }: Instruction): boolean {
  for (let at: Statement | null = statement.list.parent; at !== null; at = at.list.parent)
    if (at.node.type === "TryStatement") return true;
  return false;
}

/** `use` may stand in a condition or a loop, and so in a callback that render runs in place. */
function checkUse(call: Instruction, unit: Given): void {
  const { frame } = call;
  const isInPlace =
    frame.parent !== null &&
    runsInRender(call, unit.get("closures")) &&
    nameOfFrame(frame, unit) === "";
  if (!isInPlace && checkCaller(call, [], unit)) return;
  if (isInTry(call) || (isInPlace && isInTry(frame.creation!)))
    unit.report(useInTry, call.node, undefined);
}

/** `React.useState` is a hook, but `settings.useMetric` is data. */
function isHookOfModule({ operands }: Instruction): boolean {
  const owner = originOf(operands[0]!);
  if (owner.op !== Op.Global) return false;
  const { name, binding } = owner;
  const isNamespace =
    binding.imported === "*" || (isComponentName(name) && name !== name.toUpperCase());
  return isNamespace || isHookName(name);
}

function checkMention(hook: Instruction, unit: Unit<"uses">): void {
  const { parent } = hook;
  if (parent !== null && parent.operands[0] === hook) {
    // Called, or used as in `useStore.getState()` and `typeof useId`.
    const isUse = isCall(parent) || parent.op === Op.Property || parent.name === "typeof";
    if (isUse && !bindsItsReceiver(parent.name)) return;
  }
  if (hook.op === Op.Property && !isHookOfModule(hook)) return;
  // `useInstanceId(useTabs)` within `useTabs` only wants a key.
  if (hook.name === unit.target.name) return;
  // Under a hook's name, its calls are still checked.
  if (hook.has(Flag.Pattern) || isHookName(unit.get("uses").storeOf(hook)?.name ?? "")) return;
  unit.report(hookAsValue, hook.node, nameOf(hook));
}

/** Checks that hooks are called by name, from a component's or a hook's own body, in every render. */
export const validateHooksUsage = definePass({
  name: "validateHooksUsage",
  requires: ["hir", "uses", "dominators", "types", "closures"],
  enabled: ({ environment }) => environment.validateHooksUsage,
  run(unit) {
    const types = unit.get("types");
    for (const instruction of unit.get("hir").instructions) {
      const { op } = instruction;
      if (op === Op.Call || op === Op.MethodCall) {
        if (!unit.get("dominators").isReachable(instruction.block)) continue;
        const hook = types.hookOf(instruction);
        if (hook === HookKind.None) checkHiddenHook(instruction, unit);
        else if (hook !== HookKind.Use) checkHook(instruction, unit);
        else if (unit.environment.validateHookConventions) checkUse(instruction, unit);
      } else if ((op === Op.Global || op === Op.Property) && isHookName(instruction.name)) {
        checkMention(instruction, unit);
      }
    }
  },
});
