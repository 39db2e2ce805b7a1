import {
  definePass,
  Flag,
  HookKind,
  Op,
  TypeKind,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { isBrowserObject, REF_CONTENT } from "@rote/knowledge";
import { stateDerivedInEffect } from "../catalogue/index.js";
import { calleeName } from "../queries/names.js";

/** Whether the instruction does, or looks at, something that render could not. */
function needsEffect(instruction: Instruction, unit: Unit<"types">): boolean {
  const types = unit.get("types");
  switch (instruction.op) {
    case Op.Call:
    case Op.MethodCall:
    case Op.New:
      return instruction.has(Flag.Unused) || types.signatureOf(instruction)?.impure === true;
    case Op.Global:
      return isBrowserObject(instruction.name);
    case Op.Property:
      return instruction.name === REF_CONTENT;
    case Op.SetProperty:
    case Op.StoreGlobal:
    case Op.Delete:
    case Op.Opaque:
      return true;
    default:
      return false;
  }
}

/** The effect's state updates, if it does nothing else and makes each of them every time. */
function onlyUpdates(effect: Frame, unit: Unit<"hir" | "dominators" | "types">): Instruction[] {
  const { instructions } = unit.get("hir");
  const types = unit.get("types");
  const updates: Instruction[] = [];
  for (const instruction of instructions.slice(effect.start, effect.end)) {
    if (
      instruction.op === Op.Call &&
      types.of(instruction.operands[0]!).kind === TypeKind.SetState
    ) {
      const { frame, block, operands } = instruction;
      const value = operands[1];
      if (frame !== effect || !unit.get("dominators").isUnconditional(block)) return [];
      // A constant resets the state, and an updater builds on it.
      if (value === undefined || value.op === Op.Function || !readsVariable(value, instructions))
        return [];
      updates.push(instruction);
    } else if (needsEffect(instruction, unit)) return [];
  }
  const cleansUp = effect.returns.some(({ operands }) => !updates.includes(operands[0]!));
  return cleansUp ? [] : updates;
}

function readsVariable({ first, id }: Instruction, instructions: readonly Instruction[]): boolean {
  return instructions.slice(first, id + 1).some(({ op }) => op === Op.Load);
}

/** Reports an effect that only copies a calculation from its dependencies into state. */
export const validateNoDerivedComputationsInEffects = definePass({
  name: "validateNoDerivedComputationsInEffects",
  requires: ["hir", "dominators", "types", "dependencyLists"],
  enabled: ({ environment }) => environment.validateNoDerivedComputationsInEffects,
  run(unit) {
    const types = unit.get("types");
    for (const { call, callback, list, missing } of unit.get("dependencyLists")) {
      if (types.hookOf(call) !== HookKind.Effect || callback === null || missing.length > 0)
        continue;
      if (!list?.operands.some((entry) => types.of(entry).kind !== TypeKind.SetState)) continue;
      for (const update of onlyUpdates(callback, unit)) {
        unit.report(stateDerivedInEffect, update.node, calleeName(update));
      }
    }
  },
});
