import {
  isWithin,
  Op,
  pathText,
  VariableKind,
  type AccessPath,
  type DependencyList,
  type Instruction,
  type Unit,
  type Variable,
} from "@rote/hir";
import type { DiagnosticEntry } from "@rote/pipeline";
import type { ListedNames } from "../catalogue/index.js";
import { suggestAdding, suggestRemoving } from "./list-edits.js";
import { calleeName, nameOf, placeOf } from "./names.js";

/** Equal for `a?.b` and `a.b`. */
export function keyOfPath(path: AccessPath): string {
  return pathText(path).replaceAll("?", "");
}

/** `[props.onPick]` is enough for `props.onPick()`: nobody relies on `this` being the props. */
export function onlyCallsListedProps(
  path: AccessPath,
  { list, callback }: DependencyList,
  unit: Unit<"paths">,
): boolean {
  if (callback === null || path.definition === null || path.steps.length > 0) return false;
  const { root, names } = placeOf(path.definition);
  if (root.op !== Op.Param || names.length > 0 || unit.target.kind !== "component") return false;
  const listed = new Set(list!.operands.map(nameOf));
  return unit
    .get("paths")
    .capturedBy(callback)
    .every(({ variable, steps, read }) => {
      if (variable !== path.variable) return true;
      const { parent } = read;
      const isReceiver = parent?.op === Op.MethodCall && parent.operands[0] === read;
      const first = steps[0]?.name ?? (isReceiver ? parent.name : "");
      return listed.has(`${variable.name}.${first}`) || listed.has(nameOf(read));
    });
}

/** An entry such as `rows[0]` or `JSON.stringify(filter)` may well stand for what it mentions. */
function variablesInCalculations(list: Instruction, unit: Unit<"hir">): Set<Variable | null> {
  const { instructions } = unit.get("hir");
  const calculated = list.operands
    .map(({ first, id }) => instructions.slice(first, id + 1))
    .filter((parts) => parts.some(({ op }) => op !== Op.Load && op !== Op.Property));
  return new Set(calculated.flat().map(({ variable }) => variable));
}

export function reportMissing(
  entry: DiagnosticEntry<ListedNames>,
  dependencies: DependencyList,
  unit: Unit<"hir" | "paths">,
): void {
  const { call, list } = dependencies;
  if (list === null || dependencies.missing.length === 0) return;
  // A spread may hold anything.
  if (list.operands.some(({ op }) => op === Op.Iterate)) return;
  const mentioned = variablesInCalculations(list, unit);
  const missing = dependencies.missing.filter(
    (path) =>
      isOwnVariable(path.variable, call) &&
      !mentioned.has(path.variable) &&
      !onlyCallsListedProps(path, dependencies, unit),
  );
  reportUnlisted(entry, { ...dependencies, missing }, unit);
}

/** Not `this`, nor a variable of a function around the caller, which is made anew with it. */
export function isOwnVariable(variable: Variable, call: Instruction): boolean {
  return variable.kind !== VariableKind.Implicit && isWithin(variable.frame, call.frame);
}

export function reportUnlisted(
  entry: DiagnosticEntry<ListedNames>,
  dependencies: Pick<DependencyList, "call" | "list" | "missing">,
  unit: Unit<"paths">,
): void {
  const { call, list, missing } = dependencies;
  if (list === null || missing.length === 0) return;
  const details = { hook: calleeName(call), names: missing.map(pathText) };
  unit.report(entry, list.node, details, {
    related: missing.map((path) => ({
      span: path.read.node,
      message: `\`${pathText(path)}\` is read here`,
    })),
    suggestions: suggestAdding(dependencies, unit),
  });
}

export function reportEntry(
  entry: DiagnosticEntry<ListedNames>,
  listed: Instruction,
  { call, list }: Pick<DependencyList, "call" | "list">,
  unit: Unit<never>,
): void {
  const name = nameOf(listed);
  const suggestions = suggestRemoving(listed, name, list);
  unit.report(entry, listed.node, { hook: calleeName(call), names: [name] }, { suggestions });
}

/** The entries that the callback has no use for, not even for an object on the way to them. */
export function unreadEntries({ extra, missing, list, callback }: DependencyList): Instruction[] {
  if (list === null || callback === null || extra.length === 0) return [];
  const needed = missing.map((path) => `${keyOfPath(path)}.`);
  return extra.filter((entry) => !needed.some((prefix) => nameOf(entry).startsWith(prefix)));
}
