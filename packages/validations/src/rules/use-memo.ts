import { definePass, HookKind, type Frame, type Unit } from "@rote/hir";
import {
  asyncMemoCallback,
  memoCallbackParameter,
  memoReassignsVariable,
} from "../catalogue/index.js";

function checkAssignments(callback: Frame, unit: Unit<never>): void {
  for (const { variable } of callback.captures) {
    if (variable!.cell === null) continue;
    for (const { frame, node, name } of variable!.stores) {
      if (frame === callback) unit.report(memoReassignsVariable, node, name);
    }
  }
}

/** Checks that the callback of `useMemo` is a plain calculation. */
export const validateUseMemo = definePass({
  name: "validateUseMemo",
  requires: ["types", "dependencyLists"],
  run(unit) {
    for (const { call, callback } of unit.get("dependencyLists")) {
      if (callback === null || unit.get("types").hookOf(call) !== HookKind.Memo) continue;
      if (callback.suspends) unit.report(asyncMemoCallback, callback.node, undefined);
      const parameter = callback.params[0];
      // A function that is declared elsewhere may have other callers.
      if (parameter !== undefined && callback.creation!.parent === call) {
        unit.report(memoCallbackParameter, parameter.node, undefined);
      }
      checkAssignments(callback, unit);
    }
  },
});
