import type { DependencyList, FactName, Facts, Write } from "./facts.js";
import { SlotRole, type Guard, type Guards, type SlotLabel } from "./guards.js";
import { pathText } from "./paths.js";
import { printsAsNotes } from "./print-notes.js";
import { frameName, intervalText, printValue, valueName, words } from "./print-values.js";
import { Pruned, ScopeKind, type ItemCache, type Pruning, type Scope } from "./scopes.js";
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

function scopeName(scope: Scope): string {
  return `${words(ScopeKind[scope.kind])} ${intervalText(scope)}`;
}

function scopeText(scope: Scope): string {
  let indent = "";
  for (let outer = scope.parent; outer !== null; outer = outer.parent) indent += "  ";
  const outputs = scope.outputs.map(({ name }) => name);
  return (
    indent +
    scopeName(scope) +
    clause("yields", [...outputs, ...scope.temporaries.map(valueName)]) +
    clause("returns at", scope.returns.map(valueName))
  );
}

function itemCacheText({ frame, passes, key }: ItemCache): string {
  return (
    `${frameName(frame)} has a cache for each item of ${passes.map(({ at }) => valueName(at)).join(", ")}` +
    clause("keyed by", key === null ? [] : [pathText(key.path)])
  );
}

function prunedText(scope: Scope, pruning: Pruning): string {
  const culprit = pruning.culpritOf(scope);
  const reason = words(Pruned[pruning.reasonOf(scope)]);
  return `${scopeName(scope)} has no guard: ${reason}${culprit === null ? "" : ` at ${valueName(culprit)}`}`;
}

function guardText({ scope, dependencies, lifted }: Guard): string {
  const paths = dependencies.map(({ path }) => pathText(path));
  return scopeName(scope) + clause("depends on", [...paths, ...lifted.map(valueName)]);
}

/** The guards, and the scopes that have lost theirs since the fact `pruning`. */
function guardLines({ list, pruning }: Guards, unit: Unit): string[] {
  const earlier = unit.get("pruning");
  const lost = unit
    .get("scopes")
    .scopes.filter((scope) => earlier.isLive(scope) && !pruning.isLive(scope));
  return [...list.map(guardText), ...lost.map((scope) => prunedText(scope, pruning))];
}

function cacheName(items: ItemCache | null): string {
  if (items === null) return "fn0";
  return items.body === items.frame.body
    ? frameName(items.frame)
    : `loop ${valueName(items.passes[0]!.at)}`;
}

function slotText({ role, subject, content }: SlotLabel): string {
  const held =
    content === null ? "" : ` ${"steps" in content ? pathText(content) : printValue(content)}`;
  return words(SlotRole[role]) + held + (subject === null ? "" : ` of ${valueName(subject)}`);
}

const SECTIONS: { [Name in FactName]?: (fact: Facts[Name], unit: Unit) => readonly string[] } = {
  ranges: ({ groups }) => groups.map((group) => `${intervalText(group)} change together`),
  writes: (writes) => writes.map(writeText),
  dependencyLists: (lists) => lists.map(dependencyListText),
  manualMemos: (memos) => memos.map(dependencyListText),
  scopes: ({ scopes, itemCaches }) => [...scopes.map(scopeText), ...itemCaches.map(itemCacheText)],
  pruning: (pruning, unit) =>
    unit
      .get("scopes")
      .scopes.filter((scope) => !pruning.isLive(scope))
      .map((scope) => prunedText(scope, pruning)),
  latches: ({ handlers, relays }) => [
    ...[...handlers].map(
      ([frame, variables]) =>
        frameName(frame) +
        clause(
          "latches",
          variables.map(({ name }) => name),
        ),
    ),
    ...[...relays].map(([read, { entry }]) => `${valueName(read)} relays ${pathText(entry)}`),
  ],
  flows: () => ["found on demand"],
  guards: guardLines,
  slotLabels: (caches) =>
    [...caches].flatMap(([items, labels]) =>
      labels.map((label, slot) => `${cacheName(items)}[${slot}]: ${slotText(label)}`),
    ),
};

/** These show in the blocks themselves. */
const IN_GRAPH = new Set<FactName>(["hir", "ssa", "uses", "dominators"]);

function printSection<Name extends FactName>(name: Name, unit: Unit): string[] {
  const fact = unit.get(name) as Facts[Name];
  if (!Object.hasOwn(SECTIONS, name)) {
    return IN_GRAPH.has(name) || printsAsNotes(name) ? [] : [`${name}: ${printValue(fact)}`];
  }
  const lines = SECTIONS[name]!(fact, unit);
  return lines.length === 0 ? [`${name}: none`] : [`${name}:`, ...lines.map((line) => `  ${line}`)];
}

/** The facts that are about more than one instruction, a user's own included. */
export function printFacts(unit: Unit): string[] {
  return [...unit.facts.keys()].flatMap((name) => printSection(name as FactName, unit));
}
