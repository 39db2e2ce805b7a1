import { definePass, Op } from "@rote/hir";
import { globalReassigned } from "../catalogue/index.js";
import { runsInAnyRender } from "../queries/timing.js";

/** Reports an assignment in render to a variable from outside the function. */
export const validateNoGlobalWrites = definePass({
  name: "validateNoGlobalWrites",
  requires: ["hir", "closures"],
  run(unit) {
    for (const store of unit.get("hir").instructions) {
      if (store.op === Op.StoreGlobal && runsInAnyRender(store, unit)) {
        unit.report(globalReassigned, store.node, store.name);
      }
    }
  },
});
