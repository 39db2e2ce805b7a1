import { definePass, type HirFunction, type Target } from "@rote/hir";
import { Builder } from "./builder.js";
import { buildFrame } from "./functions.js";
import { Refusal } from "./refusals.js";

export { dynamicScope, tooDeep, unknownSyntax } from "./refusals.js";

function lower(target: Target): HirFunction {
  const builder = new Builder(target);
  const { node } = target;
  buildFrame(builder, node, node.params, node.body, null);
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
  provides: ["hir"],
  run(unit) {
    try {
      unit.set("hir", lower(unit.target));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unit.report(error.entry, error.node, error.node);
      unit.skipped = true;
    }
  },
});
