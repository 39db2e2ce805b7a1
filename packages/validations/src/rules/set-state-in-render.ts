import { definePass, HookKind } from "@rote/hir";
import { setStateInMemo, setStateInRender } from "../catalogue/index.js";
import { hasStateUpdate, reportUpdates, StateUpdates } from "../queries/state-updates.js";

/** Reports a state update that every render makes, or that `useMemo` makes. */
export const validateNoSetStateInRender = definePass({
  name: "validateNoSetStateInRender",
  requires: ["hir", "dominators", "types", "closures", "dependencyLists"],
  enabled: ({ environment }) => environment.validateNoSetStateInRender,
  run(unit) {
    if (!hasStateUpdate(unit)) return;
    const dominators = unit.get("dominators");
    const always = new StateUpdates(unit, ({ block }) => dominators.isUnconditional(block));
    reportUpdates(setStateInRender, always.madeBy(unit.get("hir").root), unit);
    const ever = new StateUpdates(unit, () => true);
    for (const { call, callback } of unit.get("dependencyLists")) {
      if (callback === null || unit.get("types").hookOf(call) !== HookKind.Memo) continue;
      reportUpdates(setStateInMemo, ever.madeBy(callback), unit);
    }
  },
});
