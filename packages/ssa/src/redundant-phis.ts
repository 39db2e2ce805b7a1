import { definePass, NOTHING, Op, type HirFunction, type Instruction } from "@rote/hir";
import { UseLists } from "./uses.js";

function eliminate(fn: HirFunction, phis: readonly Instruction[]): readonly Instruction[] {
  const replacements = new Map<Instruction, Instruction>();
  const resolve = (value: Instruction): Instruction => {
    let found = value;
    for (let next = replacements.get(found); next !== undefined; next = replacements.get(found))
      found = next;
    for (let at = value; at !== found;) {
      const next = replacements.get(at)!;
      replacements.set(at, found);
      at = next;
    }
    return found;
  };
  const onlyInput = (phi: Instruction): Instruction | null => {
    let only: Instruction | null = null;
    for (const operand of phi.operands) {
      const input = resolve(operand);
      if (input === phi || input === only) continue;
      if (only !== null) return null;
      only = input;
    }
    return only;
  };

  const users = new Map<Instruction, Instruction[]>(phis.map((phi) => [phi, []]));
  for (const phi of phis) for (const operand of phi.operands) users.get(operand)?.push(phi);
  const pending = phis.toSorted((a, b) => b.first - a.first);
  for (let phi = pending.pop(); phi !== undefined; phi = pending.pop()) {
    const input = replacements.has(phi) ? null : onlyInput(phi);
    if (input === null) continue;
    replacements.set(phi, input);
    const inherited = users.get(input);
    for (const user of users.get(phi)!) {
      if (replacements.has(user)) continue;
      pending.push(user);
      inherited?.push(user);
    }
  }
  if (replacements.size === 0) return phis;

  for (const instruction of fn.instructions) {
    const { op, operands } = instruction;
    if (op !== Op.Load && op !== Op.Capture && op !== Op.Phi) continue;
    if (operands.some((operand) => operand.op === Op.Phi))
      instruction.operands = operands.map(resolve);
  }
  // Ids are dense, so a removed phi stays in the table, with no operands and no users.
  for (const phi of replacements.keys()) phi.operands = NOTHING;
  return phis.filter((phi) => !replacements.has(phi));
}

/**
 * Removes each phi that only merges one definition with itself.
 *
 * Cost: O(instructions); a phi is looked at again only when one of its inputs goes.
 */
export const eliminateRedundantPhis = definePass({
  name: "eliminateRedundantPhis",
  requires: ["hir", "ssa"],
  provides: ["ssa", "uses"],
  run(unit) {
    const fn = unit.get("hir");
    const phis = unit.get("ssa");
    return { ssa: phis.length === 0 ? phis : eliminate(fn, phis), uses: new UseLists(fn) };
  },
});
