import { definePass, type Closures, type Instruction } from "@rote/hir";
import { localReassignedAfterRender } from "../catalogue/index.js";
import { runsAfterRender } from "../queries/timing.js";

function isLate(store: Instruction, closures: Closures): boolean {
  for (let { frame } = store; frame.parent !== null; frame = frame.parent) {
    if (frame.suspends && "async" in frame.node && frame.node.async) return true;
  }
  return runsAfterRender(store, closures);
}

/** Reports an assignment to one of render's variables from a handler, an effect or async code. */
export const validateLocalsNotReassignedAfterRender = definePass({
  name: "validateLocalsNotReassignedAfterRender",
  requires: ["hir", "ssa", "closures"],
  run(unit) {
    for (const { cell, frame, stores, name, node } of unit.get("hir").variables) {
      if (cell === null || frame.parent !== null) continue;
      const related = [{ span: node, message: "Each render declares it anew" }];
      for (const store of stores) {
        if (!isLate(store, unit.get("closures"))) continue;
        unit.report(localReassignedAfterRender, store.node, name, { related });
      }
    }
  },
});
