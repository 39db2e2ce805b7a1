import type { ById } from "./facts.js";
import { intervalText } from "./print-values.js";
import { isLive, ScopeKind, type Scope, type ScopeTree } from "./scopes.js";
import type { HirFunction } from "./structure.js";
import type { Unit } from "./unit.js";
import { verifyGraph, type Complain } from "./verify-graph.js";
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

function verifyScope(fn: HirFunction, scope: Scope, complain: Complain): void {
  const { start, end, parent, first, last } = scope;
  const name = `the scope ${intervalText(scope)}`;
  if (start >= end || start < 0 || end > fn.bodySize) complain(`${name} has no valid range`);
  if (parent !== null && (start < parent.start || end > parent.end)) {
    complain(`${name} lies outside its parent ${intervalText(parent)}`);
  }
  if (scope.kind === ScopeKind.Run && (first.list !== last.list || first.index > last.index)) {
    complain(`${name} is not a run of one list's statements`);
  }
}

/** Guards nest as the code does: two never overlap in part. */
function verifyScopes(fn: HirFunction, { scopes }: ScopeTree, complain: Complain): void {
  const guards = scopes.filter(isLive);
  const open: Scope[] = [];
  for (const scope of guards.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    verifyScope(fn, scope, complain);
    while (open.length > 0 && open.at(-1)!.end <= scope.start) open.pop();
    const outer = open.at(-1);
    // What a run leaves of its last statement starts before the run ends.
    const isLeftBehind = outer?.temporaries[0]?.statement === scope.root.statement;
    if (outer !== undefined && scope.end > outer.end && !isLeftBehind) {
      complain(`the scopes ${intervalText(outer)} and ${intervalText(scope)} overlap`);
    }
    open.push(scope);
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
  if (unit.facts.has("scopes")) verifyScopes(fn, unit.get("scopes"), complain);
  if (problems.length === 0) return;
  const lines = problems.slice(0, PROBLEMS_SHOWN).map((problem) => `\n  ${problem}`);
  throw new Error(`The IR of ${unit.target.name ?? "a function"} is invalid:${lines.join("")}`);
}
