import { definePass, table, type HirFunction, type Unit } from "@rote/hir";
import { markAsWritten } from "./as-written.js";
import { exposeBlockFunctions } from "./block-functions.js";
import { Builder } from "./builder.js";
import { buildFrame } from "./functions.js";
import { Refusal } from "./refusals.js";

export { dynamicScope, tooDeep, unknownSyntax } from "./refusals.js";

function lower(unit: Unit<never>): HirFunction {
  const builder = new Builder(unit);
  const { node } = unit.target;
  buildFrame(builder, node, node.params, node.body, null).suspends =
    node.async === true || node.generator === true;
  if (builder.blockFunctions.length > 0) exposeBlockFunctions(builder);
  builder.rewrites?.finish();
  builder.fn.bodySize = builder.nextId;
  return builder.fn;
}

/**
 * Builds the control-flow graph and the region tree of a function, and resolves its names.
 *
 * Needs: nothing. Leaves the syntax tree unchanged.
 * Cost: O(nodes); a block that declares functions is walked twice.
 */
export const lowerFunction = definePass({
  name: "lowerFunction",
  provides: ["hir", "removed"],
  run(unit) {
    try {
      const fn = lower(unit);
      markAsWritten(fn, unit);
      return { hir: fn, removed: table(fn.bodySize, false) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unit.report(error.entry, error.node, error.node);
      unit.skipped = true;
      return null;
    }
  },
});
