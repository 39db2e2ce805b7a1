import type { ById } from "./facts.js";
import { intervalText } from "./print-values.js";
import type { Unit } from "./unit.js";
import { verifyGraph, type Complain } from "./verify-graph.js";
import { verifyInputs } from "./verify-inputs.js";
import { verifyScopes } from "./verify-scopes.js";
import { verifyDominance, verifySsa } from "./verify-ssa.js";

const PROBLEMS_SHOWN = 10;

function verifyTables(unit: Unit, size: number, complain: Complain): void {
  const check = (name: string, table: ById<unknown>): void => {
    if (table.length !== size) complain(`${name} has ${table.length} entries, not ${size}`);
  };
  for (const name of ["volatility", "reactivity"] as const) {
    if (unit.facts.has(name)) check(name, unit.get(name));
  }
  if (unit.facts.has("effects")) {
    check("ownership", unit.get("effects").ownership);
    check("allocates", unit.get("effects").allocates);
  }
  if (unit.facts.has("ranges")) {
    const { groups, groupOf, settledAt } = unit.get("ranges");
    check("groupOf", groupOf);
    check("settledAt", settledAt);
    for (const group of groups) {
      if (group.start >= group.end) complain(`the range ${intervalText(group)} is empty`);
    }
  }
}

/**
 * Throws if the graph or a fact breaks an invariant. It is for tests and for authors of passes:
 * its cost can grow with the square of the blocks.
 */
export function verifyUnit(unit: Unit): void {
  if (!unit.facts.has("hir")) return;
  const fn = unit.get("hir");
  const problems: string[] = [];
  const complain: Complain = (problem) => void problems.push(problem);
  verifyGraph(fn, complain);
  if (unit.facts.has("ssa")) verifySsa(fn, unit.get("ssa"), complain);
  if (unit.facts.has("dominators")) verifyDominance(fn, unit.get("dominators"), complain);
  verifyTables(unit, fn.instructions.length, complain);
  if (unit.facts.has("pruning"))
    verifyScopes(fn, unit.get("scopes"), unit.get("pruning"), complain);
  for (const guard of unit.find("guards")?.list ?? []) verifyInputs(guard, unit, complain);
  if (problems.length === 0) return;
  const lines = problems.slice(0, PROBLEMS_SHOWN).map((problem) => `\n  ${problem}`);
  throw new Error(`The IR of ${unit.target.name ?? "a function"} is invalid:${lines.join("")}`);
}
