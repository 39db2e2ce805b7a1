import { code, type Primitive } from "@rote/edits";
import { definePass, Flag, Op, type Instruction } from "@rote/hir";

/** `1 / 3` and `60 * 60` say more than their values do, and are no longer. */
function isWorthFolding(
  { op, first, id, node }: Instruction,
  value: Primitive,
  instructions: readonly Instruction[],
): value is string | number | boolean {
  if (op !== Op.Binary && op !== Op.Unary) return false;
  if (
    typeof value === "number"
      ? !Number.isFinite(value)
      : typeof value !== "boolean" && typeof value !== "string"
  )
    return false;
  const parts = instructions.slice(first, id);
  if (!parts.some((part) => part.op === Op.Load)) return false;
  return String(value).length <= node.end! - node.start!;
}

/**
 * Writes the value of a constant expression in its place, where that frees it of variables.
 *
 * Needs: constants. Cost: O(instructions).
 */
export const foldConstants = definePass({
  name: "foldConstants",
  requires: ["hir", "constants", "removed"],
  provides: ["removed"],
  keepsFacts: true,
  run(unit) {
    const { instructions, bodySize } = unit.get("hir");
    const constants = unit.get("constants");
    const removed = unit.get("removed").slice();
    for (let id = bodySize - 1; id >= 0; id--) {
      const expression = instructions[id]!;
      if (expression.op !== Op.Binary && expression.op !== Op.Unary) continue;
      if (removed[id] || !constants.has(id) || !expression.has(Flag.Expression)) continue;
      const value = constants.get(id);
      // A string alone in a statement could become a directive.
      const isKept = expression.has(Flag.Unused) || unit.module.hasCommentWithin(expression.node);
      if (!isKept && isWorthFolding(expression, value, instructions)) {
        unit.edits.replace(expression.node, () => code.literal(value));
        removed.fill(true, expression.first, id + 1);
      }
      id = expression.first;
    }
    return { removed };
  },
});
