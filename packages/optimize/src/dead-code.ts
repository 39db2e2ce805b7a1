import { code } from "@rote/edits";
import {
  definePass,
  Flag,
  ListKind,
  Op,
  table,
  VariableKind,
  type Instruction,
  type Statement,
  type Unit,
} from "@rote/hir";
import { JSX_FACTORY } from "@rote/knowledge";

/** Whether evaluating it can neither throw nor be observed. */
function isInert(instruction: Instruction, unit: Unit<"dominators" | "removed">): boolean {
  const { op, operands, id, key, parent, block } = instruction;
  if (unit.get("removed")[id]) return true;
  // A computed key is converted to a string.
  if (parent?.op === Op.Object && key === "") return false;
  if (op === Op.Constant || op === Op.Array || op === Op.Object || op === Op.Function) return true;
  const definition = op === Op.Load ? operands[0] : undefined;
  if (definition === undefined || definition.op === Op.Cell || definition.position > id)
    return false;
  return unit.get("dominators").dominates(definition.block, block);
}

function isRemovable(
  statement: Statement,
  store: Instruction,
  unit: Unit<"hir" | "dominators" | "removed">,
): boolean {
  const { node, list, start, end } = statement;
  if (list.kind !== ListKind.Braced || node.type !== "VariableDeclaration") return false;
  if (node.declarations.length > 1 || node.declarations[0]!.id !== store.node) return false;

  if (store.name === JSX_FACTORY || unit.module.hasCommentWithin(node)) return false;
  const { instructions } = unit.get("hir");
  for (let id = start; id < end; id++) {
    const instruction = instructions[id]!;
    if (instruction === store || instruction.frame !== store.frame) continue;
    if (!isInert(instruction, unit)) return false;
  }
  return true;
}

/**
 * Removes each declaration that nothing reads, if its value is made without any effect. An unused
 * call or property read stays, since it may throw.
 *
 * Needs: SSA form. Cost: O(instructions).
 */
export const eliminateDeadCode = definePass({
  name: "eliminateDeadCode",
  requires: ["hir", "ssa", "dominators", "removed"],
  provides: ["removed"],
  keepsFacts: true,
  run(unit) {
    const { instructions, bodySize, variables } = unit.get("hir");
    const removed = unit.get("removed").slice();
    const isRead = table(variables.length, false);
    // Backward, so that a declaration which only dead code reads goes too.
    for (let id = bodySize - 1; id >= 0; id--) {
      const instruction = instructions[id]!;
      const { op, variable, statement } = instruction;
      if (variable === null || removed[id] || instruction.has(Flag.Rewritten)) continue;
      if (op === Op.Load) isRead[variable.id] = true;
      if (op !== Op.Store || isRead[variable.id] || !instruction.has(Flag.Declaration)) continue;
      if (variable.frame.parent !== null || variable.kind > VariableKind.Let) continue;
      if (variable.stores.length > 1 || variable.firstMention < statement.start) continue;
      if (!isRemovable(statement, instruction, unit)) continue;
      unit.edits.replace(statement.node, () => code.statements([]));
      removed.fill(true, statement.start, statement.end);
    }
    return { removed };
  },
});
