// Compares a list with its callback by the convention of React's docs, which asks more than caching does.
import {
  Flag,
  HookKind,
  isCall,
  isClass,
  isStableFunction,
  Op,
  VariableKind,
  type AccessPath,
  type Instruction,
  type Types,
  type Unit,
  type Variable,
} from "@rote/hir";
import { givesSetter, hookNameOf, isFired, namedHookKind, upToRef } from "@rote/knowledge";
import { isOwnVariable, keyOfPath } from "./list-reports.js";
import type { ListedCall } from "./listed-calls.js";

const LITERALS = new Set([Op.Object, Op.Array, Op.Function, Op.Jsx, Op.New, Op.RegExp]);

/** The value that a variable is declared with. */
function firstValueOf({ kind, stores }: Variable): Instruction | undefined {
  // A `var` starts as `undefined`, ahead of its declaration.
  return stores[kind === VariableKind.Var ? 1 : 0]?.operands[0];
}

function onlyValueOf(variable: Variable): Instruction | undefined {
  const isReassigned = variable.stores.length > (variable.kind === VariableKind.Var ? 2 : 1);
  return isReassigned ? undefined : firstValueOf(variable);
}

/** The hook of `const [, set] = useState()` and the like, for the variable `set`. */
export function hookOfSetter(variable: Variable, types: Types): HookKind {
  const value = onlyValueOf(variable);
  if (value?.op !== Op.Iterate || value.name !== "1") return HookKind.None;
  const call = value.operands[0]!;
  if (!isCall(call)) return HookKind.None;
  const isReacts = types.hookOf(call) !== HookKind.Custom && isStableFunction(types.of(value));
  return isReacts || givesSetter(hookNameOf(call)) ? namedHookKind(call, types) : HookKind.None;
}

/** Whether it is declared with one, whatever is assigned to it later. */
export function startsAsEffectEvent(variable: Variable, types: Types): boolean {
  const value = firstValueOf(variable);
  return value !== undefined && namedHookKind(value, types) === HookKind.EffectEvent;
}

export function isEffectEvent(variable: Variable, types: Types): boolean {
  return onlyValueOf(variable) !== undefined && startsAsEffectEvent(variable, types);
}

/** A literal constant, or what React itself keeps: a ref, a setter or an effect event. */
function isKept(variable: Variable, types: Types): boolean {
  const value = onlyValueOf(variable);
  if (value === undefined) return false;
  if (value.op === Op.Constant) return variable.kind === VariableKind.Const;
  return (
    namedHookKind(value, types) === HookKind.Ref ||
    isEffectEvent(variable, types) ||
    hookOfSetter(variable, types) !== HookKind.None
  );
}

/** Whether its declaration alone shows that a list may leave it out. */
function mayBeLeftOut(variable: Variable, call: Instruction, types: Types): boolean {
  if (isKept(variable, types)) return true;
  const value = onlyValueOf(variable);
  if (value?.op !== Op.Function) return value === call;
  return value.closure.captures.every(
    ({ variable: captured }) => !isOwnVariable(captured!, call) || isKept(captured!, types),
  );
}

/** The name that an entry such as `a?.b.c` starts with; null for one that is calculated. */
export function rootOfEntry(entry: Instruction): Instruction | null {
  let root = entry;
  while (root.op === Op.Property || (root.op === Op.Select && root.name === "?."))
    root = root.operands[0]!;
  return (root.op === Op.Load || root.op === Op.Global) && root.has(Flag.Expression) ? root : null;
}

/** `a`, `a.b` and `a.b.c`, for the last. */
export function prefixesOf(path: string): string[] {
  return path.split(".").map((_, index, names) => names.slice(0, index + 1).join("."));
}

/** What the callback reads from the function that calls the hook. */
export function readsOfCallback(
  { call, given, callback, list }: ListedCall,
  unit: Unit<"paths">,
): AccessPath[] {
  const paths = unit.get("paths");
  // `useEffect(load, [load])` needs only `load`, and `useEffect(load, [id])` all that `load` reads.
  const isNamed =
    given!.op === Op.Load &&
    (callback === null || list!.operands.some(({ variable }) => variable === given!.variable));
  const reads = isNamed ? [paths.from(given!)] : callback ? paths.capturedBy(callback) : [];
  return reads.filter(
    ({ variable, read }) => read.op !== Op.Store && !isFired(read) && isOwnVariable(variable, call),
  );
}

/** The reads that have to be listed and are not. */
export function findUnlisted(
  reads: readonly AccessPath[],
  listed: ReadonlySet<string>,
  call: Instruction,
  types: Types,
): AccessPath[] {
  return reads
    .filter((path) => !prefixesOf(keyOfPath(path)).some((prefix) => listed.has(prefix)))
    .filter(({ variable }) => !mayBeLeftOut(variable, call, types))
    .map(upToRef);
}

/** Whether a literal may make the value new in each render. */
function isConstructed(value: Instruction | undefined): boolean {
  if (value === undefined) return false;
  if (value.op === Op.Store) return isConstructed(value.operands[0]);
  if (value.op === Op.Select) return value.name !== "default" && value.operands.some(isConstructed);
  return LITERALS.has(value.op) || isClass(value);
}

/** The listed variables that the function declares with an object, an array or a function. */
export function constructedEntries({ call, list }: ListedCall): Instruction[] {
  return (list?.operands ?? []).filter(
    ({ op, variable }) =>
      op === Op.Load && variable!.frame === call.frame && isConstructed(firstValueOf(variable!)),
  );
}
