import {
  definePass,
  HookKind,
  isMemoHook,
  isStableFunction,
  Op,
  originOf,
  table,
  Volatile,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { mayHideHooks } from "@rote/knowledge";

type Given = Unit<"hir" | "dominators" | "types" | "ranges" | "volatility" | "reruns">;

/** React keeps the identity of a ref, and of the functions that its hooks return beside a value. */
function isKeptByReact(value: Instruction, types: Types): boolean {
  if (!isStableFunction(types.of(value))) return false;
  return types.hookOf(originOf(value.operands[0]!)) !== HookKind.None;
}

function infer(unit: Given): boolean[] {
  const { schedule } = unit.get("hir");
  const types = unit.get("types");
  const dominators = unit.get("dominators");
  const volatility = unit.get("volatility");
  const { groupOf } = unit.get("ranges");
  const reactive = table(schedule.length, false);
  const { causes, outerPaths } = unit.get("reruns");
  for (const { id } of [...causes.keys(), ...outerPaths.keys()]) reactive[id] = true;
  let lastReactiveBranch = -1;

  const anyOf = (user: Instruction, values: readonly Instruction[]): boolean => {
    for (const { id, position, op } of values) {
      // What is evaluated later, round a loop or after a closure, is taken to change.
      if (reactive[id] || (position > user.position && op !== Op.Capture)) return true;
    }
    return false;
  };

  const isReactiveHook = (call: Instruction, hook: HookKind): boolean => {
    if (hook === HookKind.Ref || hook === HookKind.EffectEvent) return false;
    const list = isMemoHook(hook) ? call.operands[2] : undefined;
    return list?.op !== Op.Array || reactive[list.id]!;
  };

  const isReactive = (instruction: Instruction): boolean => {
    const { operands, block } = instruction;
    switch (instruction.op) {
      case Op.Param:
      case Op.Cell:
      case Op.Caught:
        return true;
      case Op.Load:
      case Op.Capture:
        return operands.length === 0 || anyOf(instruction, operands);
      case Op.Phi:
        if (block.loop !== null || block.predecessors.some(({ inTry }) => inTry)) return true;
        if (lastReactiveBranch >= (dominators.parentOf(block)?.start ?? 0)) return true;
        break;
      case Op.Select:
        if (lastReactiveBranch >= instruction.first) return true;
        break;
      case Op.Iterate:
      case Op.Index:
        if (isKeptByReact(instruction, types)) return false;
        // The item of a loop differs from one round to the next.
        if (block.loop !== null) return true;
        break;
      case Op.Call:
      case Op.MethodCall: {
        const hook = types.hookOf(instruction);
        if (hook !== HookKind.None) return isReactiveHook(instruction, hook);
        if (mayHideHooks(instruction, types)) return true;
      }
    }
    return anyOf(instruction, operands);
  };

  for (const instruction of schedule) {
    const { id, op } = instruction;
    reactive[id] ||=
      groupOf[id] !== null || volatility[id] !== Volatile.No || isReactive(instruction);
    if (op === Op.Branch && reactive[id]) lastReactiveBranch = id;
  }
  return reactive;
}

/**
 * Finds the values that can differ between renders: parameters, hook results, mutated values, and
 * whatever depends on those, through data or through the branch that chose it.
 *
 * Needs: ranges and volatility. Leaves the function unchanged.
 * Cost: O(instructions).
 */
export const inferReactivity = definePass({
  name: "inferReactivity",
  requires: ["hir", "ssa", "dominators", "types", "ranges", "volatility", "reruns"],
  provides: ["reactivity"],
  run: (unit) => ({ reactivity: infer(unit) }),
});
