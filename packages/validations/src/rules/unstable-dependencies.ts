import { definePass, type Instruction, type Unit } from "@rote/hir";
import { unstableDependency } from "../catalogue/index.js";
import { constructedEntries } from "../queries/list-entries.js";
import { findListedCalls } from "../queries/listed-calls.js";
import { calleeName } from "../queries/names.js";
import { uncachedSource } from "../queries/uncached-values.js";

/** Reports, where it is declared, each listed variable that holds a literal and that `isNew` accepts. */
function reportNewEntries(
  unit: Unit<"hir" | "types" | "dependencyLists">,
  isNew: (entry: Instruction) => boolean,
): void {
  for (const listed of findListedCalls(unit)) {
    for (const { node, name, variable } of constructedEntries(listed).filter(isNew)) {
      const related = [{ span: node, message: "It is listed here" }];
      const details = { hook: calleeName(listed.call), name };
      unit.report(unstableDependency, variable!.node, details, { related });
    }
  }
}

/** In a function that stays as written, reports a listed object or function that render makes. */
export const validateNoNewDependencies = definePass({
  name: "validateNoNewDependencies",
  requires: ["hir", "types", "dependencyLists"],
  enabled: ({ environment }) => environment.validateDependencyLists,
  run: (unit) => reportNewEntries(unit, () => true),
});

/** The same in a compiled function, for those that are not cached. */
export const validateNoUncachedDependencies = definePass({
  name: "validateNoUncachedDependencies",
  requires: ["hir", "types", "effects", "dependencyLists", "scopes", "guards"],
  enabled: ({ environment, outputMode }) =>
    environment.validateDependencyLists && outputMode !== "ssr",
  run: (unit) => reportNewEntries(unit, (entry) => uncachedSource(entry, unit) !== null),
});
