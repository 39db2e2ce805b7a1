import { definePass, HookKind } from "@rote/hir";
import { unmemoizedEffectDependency } from "../catalogue/index.js";
import { nameOf } from "../queries/names.js";
import { uncachedSource } from "../queries/uncached-values.js";

/** Reports an effect's dependency that is still a new object in every render once compiled. */
export const validateMemoizedEffectDependencies = definePass({
  name: "validateMemoizedEffectDependencies",
  requires: ["types", "effects", "dependencyLists", "scopes", "guards"],
  enabled: ({ environment, outputMode }) =>
    environment.validateMemoizedEffectDependencies && outputMode !== "ssr",
  run(unit) {
    for (const { call, list } of unit.get("dependencyLists")) {
      if (list === null || unit.get("types").hookOf(call) !== HookKind.Effect) continue;
      for (const entry of list.operands) {
        const source = uncachedSource(entry, unit);
        if (source === null) continue;
        const related = [{ span: source.node, message: "It is created here" }];
        unit.report(unmemoizedEffectDependency, entry.node, nameOf(entry), { related });
      }
    }
  },
});
