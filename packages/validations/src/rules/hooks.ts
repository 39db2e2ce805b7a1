import {
  definePass,
  Flag,
  HookKind,
  isCall,
  Op,
  originOf,
  type Frame,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { bindsItsReceiver, isComponentName, isHookName, wrapperNamed } from "@rote/knowledge";
import type { RelatedSpan } from "@rote/pipeline";
import {
  conditionalHook,
  dynamicHook,
  hookAsValue,
  hookInCallback,
  hookInLoop,
} from "../catalogue/index.js";
import { calleeName, nameOf, placeOf } from "../queries/names.js";

/** The `useCallback` or `useMemo` call whose result is this function, or else the function. */
function memoizedForm(creation: Instruction, types: Types): Instruction {
  const { frame, parent } = creation;
  if (parent !== null && types.hookOf(parent) === HookKind.Callback) return parent;
  const call = frame.creation?.parent;
  const isResult = frame.returns.some(({ operands }) => operands[0] === creation);
  return call && isResult && types.hookOf(call) === HookKind.Memo ? call : creation;
}

/** Whether a nested function is itself a component or a hook, and so may call hooks. */
function mayCallHooks({ node, creation }: Frame, unit: Unit<"uses" | "types">): boolean {
  const { parent } = creation!;
  if (
    parent !== null &&
    isCall(parent) &&
    wrapperNamed(parent.name || parent.operands[0]!.name) !== null
  )
    return true;
  const value = memoizedForm(creation!, unit.get("types"));
  const ownName = node.type === "FunctionExpression" ? node.id?.name : undefined;
  const name = ownName ?? unit.get("uses").storeOf(value)?.name ?? value.key;
  return isHookName(name) || isComponentName(name);
}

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

function checkCall(call: Instruction, unit: Unit<"uses" | "dominators" | "types">): void {
  const { block, frame, node } = call;
  const dominators = unit.get("dominators");
  if (!dominators.isReachable(block)) return;
  if (frame.parent !== null && !mayCallHooks(frame, unit)) {
    unit.report(hookInCallback, node, calleeName(call));
  } else if (block.loop !== null) unit.report(hookInLoop, node, calleeName(call));
  else if (!dominators.isUnconditional(block)) {
    unit.report(conditionalHook, node, calleeName(call), { related: decidingTest(call, unit) });
  } else if (call.operands[0]!.op !== Op.Global) {
    const source = changingSource(call, unit);
    if (source === null) return;
    const related = [{ span: source.node, message: "It comes from here" }];
    unit.report(dynamicHook, node, calleeName(call), { related });
  }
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

/** Checks that hooks are called by name, from the function's own body, in every render. */
export const validateHooksUsage = definePass({
  name: "validateHooksUsage",
  requires: ["hir", "uses", "dominators", "types"],
  enabled: ({ environment }) => environment.validateHooksUsage,
  run(unit) {
    const types = unit.get("types");
    for (const instruction of unit.get("hir").instructions) {
      const { op } = instruction;
      if (op === Op.Call || op === Op.MethodCall) {
        const hook = types.hookOf(instruction);
        if (hook !== HookKind.None && hook !== HookKind.Use) checkCall(instruction, unit);
      } else if ((op === Op.Global || op === Op.Property) && isHookName(instruction.name)) {
        checkMention(instruction, unit);
      }
    }
  },
});
