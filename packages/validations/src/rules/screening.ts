import { definePass } from "@rote/hir";
import { constructedEntries } from "../queries/list-entries.js";
import { findListedCalls } from "../queries/listed-calls.js";

/**
 * Skips a function on which a transform, or a check of hand-overs or of what is cached, may have something
 * to report. It reports nothing itself: the whole pipeline is to run on such a function.
 */
export const skipIfCachingMatters = definePass({
  name: "skipIfCachingMatters",
  requires: ["hir", "types", "writes", "dependencyLists"],
  run(unit) {
    const types = unit.get("types");
    const { enableFire, inferEffectDependencies, validateMemoizedEffectDependencies } =
      unit.environment;
    unit.skipped =
      enableFire ||
      inferEffectDependencies !== null ||
      validateMemoizedEffectDependencies ||
      unit.get("writes").some(({ throughRef }) => !throughRef) ||
      unit.get("hir").instructions.some((value) => types.of(value).incompatible !== null) ||
      findListedCalls(unit).some((listed) => constructedEntries(listed).length > 0);
  },
});
