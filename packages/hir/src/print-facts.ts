import type { DependencyList, FactName, Facts, Write } from "./facts.js";
import { pathText } from "./paths.js";
import { printsAsNotes } from "./print-notes.js";
import { frameName, intervalText, printValue, valueName, words } from "./print-values.js";
import { DependencyKind, isLive, Pruned, ScopeKind, type Scope, type ScopeTree } from "./scopes.js";
import type { Unit } from "./unit.js";

/** ", label a, b", or nothing for an empty list. */
function clause(label: string, items: readonly string[]): string {
  return items.length === 0 ? "" : `; ${label} ${items.join(", ")}`;
}

function writeText({ at, target, root, frozenBy, throughRef, guessed }: Write): string {
  return (
    `${valueName(at)} ${guessed ? "may write" : "writes"} ${valueName(target)}, from ${valueName(root)}` +
    (frozenBy === null ? "" : `; frozen by ${valueName(frozenBy)}`) +
    (throughRef ? "; through a ref" : "")
  );
}

function dependencyListText(found: DependencyList): string {
  return (
    `${valueName(found.call)} runs ${found.callback ? frameName(found.callback) : "an unknown function"}` +
    clause("list", found.list ? [valueName(found.list)] : []) +
    clause("missing", found.missing.map(pathText)) +
    clause("extra", found.extra.map(valueName)) +
    (found.suppressed ? "; suppressed" : "")
  );
}

function scopeText(scope: Scope): string {
  let indent = "";
  for (let outer = scope.parent; outer !== null; outer = outer.parent) indent += "  ";
  const head = `${indent}${words(ScopeKind[scope.kind])} ${intervalText(scope)}`;
  if (!isLive(scope)) {
    const culprit = scope.culprit === null ? "" : ` at ${valueName(scope.culprit)}`;
    return `${head}; no guard: ${words(Pruned[scope.pruned])}${culprit}`;
  }
  const dependencies = scope.dependencies.map(
    ({ path, kind }) => pathText(path) + (kind === DependencyKind.Method ? "()" : ""),
  );
  const outputs = scope.outputs.map(({ name }) => name);
  return (
    head +
    clause("depends on", [...dependencies, ...scope.lifted.map(valueName)]) +
    clause("yields", [...outputs, ...scope.temporaries.map(valueName)]) +
    clause("returns at", scope.returns.map(valueName))
  );
}

function scopeLines({ scopes, itemCaches }: ScopeTree): string[] {
  return [
    ...scopes.map(scopeText),
    ...itemCaches.map(
      ({ frame, call, key }) =>
        `${frameName(frame)} has a cache for each item of ${valueName(call)}` +
        clause("keyed by", key === null ? [] : [pathText(key)]),
    ),
  ];
}

const SECTIONS: { [Name in FactName]?: (fact: Facts[Name]) => readonly string[] } = {
  ranges: ({ groups }) => groups.map((group) => `${intervalText(group)} change together`),
  writes: (writes) => writes.map(writeText),
  dependencyLists: (lists) => lists.map(dependencyListText),
  manualMemos: (memos) => memos.map(dependencyListText),
  scopes: scopeLines,
};

/** These show in the blocks themselves. */
const IN_GRAPH = new Set<FactName>(["hir", "ssa", "dominators"]);

function printSection<Name extends FactName>(name: Name, fact: Facts[Name]): string[] {
  if (!Object.hasOwn(SECTIONS, name)) {
    return IN_GRAPH.has(name) || printsAsNotes(name) ? [] : [`${name}: ${printValue(fact)}`];
  }
  const lines = SECTIONS[name]!(fact);
  return lines.length === 0 ? [`${name}: none`] : [`${name}:`, ...lines.map((line) => `  ${line}`)];
}

/** The facts that are about more than one instruction, a user's own included. */
export function printFacts(unit: Unit): string[] {
  return [...unit.facts].flatMap(([name, fact]) => printSection(name, fact as Facts[FactName]));
}
