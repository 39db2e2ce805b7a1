import { definePass, isMemoHook } from "@rote/hir";
import { memoNotPreserved } from "../catalogue/index.js";
import { calleeName, nameOf } from "../queries/names.js";
import { uncachedSource } from "../queries/uncached-values.js";

/**
 * Reports a `useMemo` or `useCallback` that cannot hold, because a dependency is changed in place.
 * Rote leaves a call as written wherever a guard would be less stable, so nothing else can be lost.
 */
export const validatePreservedManualMemoization = definePass({
  name: "validatePreservedManualMemoization",
  requires: ["types", "effects", "dependencyLists", "writes", "scopes", "guards"],
  enabled: ({ environment }) => environment.validatePreserveExistingMemoizationGuarantees,
  run(unit) {
    const writes = unit.get("writes");
    if (writes.length === 0) return;
    const changed = new Set(writes.filter(({ frozenBy }) => frozenBy).map(({ root }) => root));
    for (const { call, list } of unit.get("dependencyLists")) {
      const hook = unit.get("types").hookOf(call);
      if (list === null || !isMemoHook(hook)) continue;
      for (const entry of list.operands) {
        const source = uncachedSource(entry, unit);
        if (source === null || !changed.has(source)) continue;
        const details = { hook: calleeName(call), name: nameOf(entry) };
        const related = [{ span: source.node, message: "It is created here" }];
        unit.report(memoNotPreserved, entry.node, details, { related });
      }
    }
  },
});
