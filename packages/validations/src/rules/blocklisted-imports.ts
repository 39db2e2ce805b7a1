import { definePass } from "@rote/hir";
import { headOf } from "@rote/pipeline";
import { blocklistedImport } from "../catalogue/index.js";

/** Skips the functions of a file that imports a module which the user has listed as unsafe. */
export const validateBlocklistedImports = definePass({
  name: "validateBlocklistedImports",
  enabled: ({ environment }) => environment.validateBlocklistedImports !== null,
  run(unit) {
    for (const source of unit.environment.validateBlocklistedImports!) {
      const declaration = unit.module.importOf(source);
      if (declaration === null) continue;
      const related = [{ span: declaration, message: "The import is here" }];
      unit.report(blocklistedImport, headOf(unit.target.node), source, { related });
      unit.skipped = true;
    }
  },
});
