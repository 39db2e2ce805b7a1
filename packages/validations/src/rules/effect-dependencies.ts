import { definePass, HookKind, TypeKind } from "@rote/hir";
import {
  effectEventInList,
  extraEffectDependency,
  missingEffectDependency,
} from "../catalogue/index.js";
import { reportEntry, reportMissing, unreadEntries } from "../queries/list-reports.js";

/** Compares the list of each effect and `useImperativeHandle` with what its callback reads. */
export const validateExhaustiveEffectDependencies = definePass({
  name: "validateExhaustiveEffectDependencies",
  requires: ["hir", "types", "paths", "dependencyLists"],
  enabled: ({ environment }) => environment.validateExhaustiveEffectDependencies !== "off",
  run(unit) {
    const types = unit.get("types");
    const mode = unit.environment.validateExhaustiveEffectDependencies;
    for (const dependencies of unit.get("dependencyLists")) {
      const { call, list, suppressed } = dependencies;
      const hook = types.hookOf(call);
      if (hook !== HookKind.Effect && hook !== HookKind.ImperativeHandle) continue;
      if (suppressed || list === null) continue;
      if (mode !== "extra-only") reportMissing(missingEffectDependency, dependencies, unit);
      if (mode === "missing-only") continue;
      for (const entry of list.operands) {
        if (types.of(entry).kind !== TypeKind.EffectEvent) continue;
        reportEntry(effectEventInList, entry, dependencies, unit);
      }
      for (const entry of unreadEntries(dependencies)) {
        reportEntry(extraEffectDependency, entry, dependencies, unit);
      }
    }
  },
});
