import {
  definePass,
  Flag,
  HookKind,
  Op,
  type Closures,
  type Instruction,
  type Unit,
  type Variable,
} from "@rote/hir";
import { frozenValueMutated, localReassignedAfterRender } from "../catalogue/index.js";
import { runsAfterRender } from "../queries/timing.js";

function isLate(store: Instruction, closures: Closures): boolean {
  for (let { frame } = store; frame.parent !== null; frame = frame.parent) {
    if (frame.suspends && "async" in frame.node && frame.node.async) return true;
  }
  return runsAfterRender(store, closures);
}

/** The element or hook call in which the first function that reads the variable is written. */
function receiverOf({ firstCapturer }: Variable, unit: Unit<"types">): Instruction | null {
  const creation = firstCapturer!.creation!;
  const { parent } = creation;
  if (parent === null || parent.op === Op.Jsx) return parent;
  const hook = unit.get("types").hookOf(parent);
  // `useMemo` and `useState` are done with their function when they return.
  return hook === HookKind.None || hook === HookKind.Memo || hook === HookKind.State
    ? null
    : parent;
}

function checkVariable(variable: Variable, unit: Unit<"dominators" | "types" | "closures">): void {
  const { name, node, frame, stores } = variable;
  const receiver = receiverOf(variable, unit);
  for (const store of stores) {
    if (isLate(store, unit.get("closures"))) {
      const related = [{ span: node, message: "Each render declares it anew" }];
      unit.report(localReassignedAfterRender, store.node, name, { related });
    } else if (
      receiver !== null &&
      store.frame === frame &&
      store.statement.start > receiver.id &&
      !store.has(Flag.Declaration) &&
      unit.get("dominators").dominates(receiver.block, store.block)
    ) {
      const related = [
        { span: receiver.node, message: "React receives a function that reads it here" },
      ];
      unit.report(frozenValueMutated, store.node, name, { related });
    }
  }
}

/**
 * Reports an assignment to one of render's variables from a handler, an effect or async code, or
 * after React has received a function that reads it.
 */
export const validateLocalsNotReassignedAfterRender = definePass({
  name: "validateLocalsNotReassignedAfterRender",
  requires: ["hir", "ssa", "dominators", "types", "closures"],
  run(unit) {
    for (const variable of unit.get("hir").variables) {
      if (variable.cell !== null && variable.frame.parent === null) checkVariable(variable, unit);
    }
  },
});
