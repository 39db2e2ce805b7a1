import {
  definePass,
  HookKind,
  isMemoHook,
  Op,
  shortestPaths,
  TypeKind,
  VariableKind,
  type AccessPath,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { AUTODEPS, isMarker, REF_CONTENT } from "@rote/knowledge";
import {
  calculatedDependency,
  effectEventInList,
  listNotLiteral,
  missingEffectDependency,
  missingMemoDependency,
  needlessDependency,
  outerDependency,
  refInList,
  spreadInList,
  unlistedConstant,
  unlistedReceiver,
} from "../catalogue/index.js";
import { suggestRemoving } from "../queries/list-edits.js";
import {
  findUnlisted,
  isEffectEvent,
  prefixesOf,
  readsOfCallback,
  rootOfEntry,
} from "../queries/list-entries.js";
import {
  isOwnVariable,
  keyOfPath,
  onlyCallsListedProps,
  reportEntry,
  reportUnlisted,
  unreadEntries,
} from "../queries/list-reports.js";
import { findListedCalls, type ListedCall } from "../queries/listed-calls.js";
import { calleeName, nameOf, placeOf } from "../queries/names.js";
import { readsRef } from "../queries/ref-values.js";

function reportNeedless(
  entry: Instruction,
  name: string,
  reason: string,
  { call, list }: ListedCall,
  unit: Unit<never>,
): void {
  const details = { hook: calleeName(call), names: [name], reason };
  const suggestions = suggestRemoving(entry, name, list);
  unit.report(needlessDependency, entry.node, details, { suggestions });
}

/** `page.current` may be a ref's content under any name, unless `page` is state. */
function mayReadRef(entry: Instruction, types: Types): boolean {
  if (!nameOf(entry).split(".").includes(REF_CONTENT, 1)) return false;
  return readsRef(entry, types) || types.hookOf(placeOf(entry).root) !== HookKind.State;
}

/** Reports each entry that cannot be compared with the callback, and returns the others by their text. */
function checkEntries(listed: ListedCall, unit: Unit<"types">): Map<string, Instruction> {
  const { call, kind, list, compared } = listed;
  const types = unit.get("types");
  const entries = new Map<string, Instruction>();
  for (const entry of list!.operands) {
    const root = rootOfEntry(entry);
    const name = nameOf(entry);
    if (entry.op === Op.Constant) {
      const { constant } = entry;
      const text = typeof constant === "string" ? JSON.stringify(constant) : String(constant);
      reportNeedless(entry, text, "never changes", listed, unit);
    } else if (root === null || root.variable?.kind === VariableKind.Implicit) {
      const problem = entry.op === Op.Iterate ? spreadInList : calculatedDependency;
      unit.report(problem, entry.node, calleeName(call));
    } else if (entries.has(name)) reportNeedless(entry, name, "it has already", listed, unit);
    else if (root.variable === null || !isOwnVariable(root.variable, call)) {
      reportEntry(outerDependency, entry, listed, unit);
    } else {
      entries.set(name, entry);
      const isMemo = compared !== null && isMemoHook(kind);
      if (isMemo && readsRef(entry, types)) continue;
      if (mayReadRef(entry, types)) reportEntry(refInList, entry, listed, unit);
      else if (isEffectEvent(root.variable, types)) {
        const isReported = compared && !isMemo && types.of(entry).kind === TypeKind.EffectEvent;
        if (!isReported) reportEntry(effectEventInList, entry, listed, unit);
      }
    }
  }
  return entries;
}

/** An effect may list more than it reads, in order to run again. Any other hook has no use for that. */
function checkUnread(
  listed: ListedCall,
  entries: ReadonlyMap<string, Instruction>,
  reads: readonly AccessPath[],
  unit: Unit<"types">,
): void {
  const { kind, callback, compared } = listed;
  if (kind === HookKind.Effect || callback === null) return;
  const reported = new Set(compared && isMemoHook(kind) ? unreadEntries(compared) : []);
  const wholes = new Set(reads.map(keyOfPath));
  const parts = new Set([...wholes].flatMap(prefixesOf));
  for (const [name, entry] of entries) {
    if (reported.has(entry) || mayReadRef(entry, unit.get("types"))) continue;
    const holders = prefixesOf(name).slice(0, -1);
    const holder = holders.find((each) => entries.has(each));
    if (holder !== undefined) reportNeedless(entry, name, `\`${holder}\` covers`, listed, unit);
    else if (!parts.has(name) && !holders.some((each) => wholes.has(each)))
      reportNeedless(entry, name, "its callback does not read", listed, unit);
  }
}

function checkUnlisted(
  listed: ListedCall,
  unlisted: readonly AccessPath[],
  unit: Unit<"paths">,
): void {
  const { call, kind, compared } = listed;
  const missing = shortestPaths(unlisted);
  if (compared === null) {
    const entry = kind === HookKind.Effect ? missingEffectDependency : missingMemoDependency;
    return reportUnlisted(entry, { ...listed, missing }, unit);
  }
  // What can go stale is for the checks of the compiler's own comparison to report.
  const stale = compared.missing.filter(({ variable }) => isOwnVariable(variable, call));
  if (stale.length === 0) reportUnlisted(unlistedConstant, { ...listed, missing }, unit);
  else if (stale.every((path) => onlyCallsListedProps(path, compared, unit))) {
    const details = { hook: calleeName(call), names: stale.map(keyOfPath) };
    unit.report(unlistedReceiver, listed.list!.node, details);
  }
}

/** Checks that each list is an array of plain names, with all that convention asks for and no more. */
export const validateDependencyLists = definePass({
  name: "validateDependencyLists",
  requires: ["hir", "types", "paths", "dependencyLists"],
  enabled: ({ environment }) => environment.validateDependencyLists,
  run(unit) {
    for (const listed of findListedCalls(unit)) {
      const { call, argument, list } = listed;
      if (argument === undefined || isMarker(argument, AUTODEPS)) continue;
      if (list === null) {
        unit.report(listNotLiteral, argument.node, calleeName(call));
        continue;
      }
      const entries = checkEntries(listed, unit);
      const reads = readsOfCallback(listed, unit);
      checkUnread(listed, entries, reads, unit);
      const unlisted = findUnlisted(reads, new Set(entries.keys()), call, unit.get("types"));
      checkUnlisted(listed, unlisted, unit);
    }
  },
});
