import { definePass, Flag, VariableKind } from "@rote/hir";
import { constantReassigned } from "../catalogue/index.js";

/** Skips a function that assigns to a `const`: moving or dropping that would hide its error. */
export const validateNoConstantReassignment = definePass({
  name: "validateNoConstantReassignment",
  requires: ["hir"],
  run(unit) {
    for (const { kind, stores, name, node } of unit.get("hir").variables) {
      if (stores.length < 2 || kind !== VariableKind.Const) continue;
      const related = [{ span: node, message: "It is declared here" }];
      for (const store of stores) {
        if (!store.has(Flag.Declaration))
          unit.report(constantReassigned, store.node, name, { related });
      }
      unit.skipped = true;
    }
  },
});
