import { definePass, Flag, onlyExpression, Op } from "@rote/hir";

/**
 * Writes `(() => value)()` as `value`, which saves making a closure in each render.
 *
 * Needs: closures. Cost: O(closures).
 */
export const inlineImmediateCalls = definePass({
  name: "inlineImmediateCalls",
  requires: ["hir", "closures", "removed"],
  keepsFacts: true,
  run(unit) {
    const closures = unit.get("closures");
    for (const frame of unit.get("hir").frames) {
      const call = closures.inlinedAt(frame);
      if (call?.op !== Op.Call || call.frame.parent !== null || unit.get("removed")[call.id])
        continue;
      // As a callee or after `delete`, `a.b` means more than its value; alone, a string is a directive.
      const { parent } = call;
      const isReference =
        (parent?.op === Op.Call || parent?.op === Op.Unary) && parent.operands[0] === call;
      if (isReference || call.has(Flag.Unused) || !call.has(Flag.Expression)) continue;
      const value = call.operands[0] === frame.creation ? onlyExpression(frame, unit) : null;
      if (value !== null) unit.edits.replace(call.node, () => value);
    }
  },
});
