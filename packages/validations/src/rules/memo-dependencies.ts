import { definePass, isMemoHook } from "@rote/hir";
import {
  extraMemoDependency,
  memoWithoutList,
  missingMemoDependency,
  refInMemoList,
} from "../catalogue/index.js";
import { reportEntry, reportMissing, unreadEntries } from "../queries/list-reports.js";
import { calleeName } from "../queries/names.js";
import { readsRef } from "../queries/ref-values.js";

/** Compares the list of each `useMemo` and `useCallback` with what its callback reads. */
export const validateExhaustiveMemoizationDependencies = definePass({
  name: "validateExhaustiveMemoizationDependencies",
  requires: ["hir", "types", "paths", "dependencyLists"],
  enabled: ({ environment }) => environment.validateExhaustiveMemoizationDependencies,
  run(unit) {
    const types = unit.get("types");
    for (const dependencies of unit.get("dependencyLists")) {
      const { call, list, callback, suppressed } = dependencies;
      const hook = types.hookOf(call);
      if (suppressed || !isMemoHook(hook)) continue;
      if (callback !== null && call.operands.length === 2) {
        unit.report(memoWithoutList, call.node, calleeName(call));
      }
      if (list === null) continue;
      reportMissing(missingMemoDependency, dependencies, unit);
      for (const entry of list.operands) {
        if (readsRef(entry, types)) reportEntry(refInMemoList, entry, dependencies, unit);
      }
      for (const entry of unreadEntries(dependencies)) {
        if (!readsRef(entry, types)) reportEntry(extraMemoDependency, entry, dependencies, unit);
      }
    }
  },
});
