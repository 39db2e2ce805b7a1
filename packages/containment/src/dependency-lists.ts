import {
  argumentOf,
  closureOf,
  definePass,
  HookKind,
  isCall,
  NOTHING,
  Op,
  originOf,
  shortestPaths,
  startOfPath,
  startsWithPath,
  type AccessPath,
  type DependencyList,
  type Instruction,
  type Paths,
  type Unit,
  type Variable,
} from "@rote/hir";
import { AUTODEPS, isFired, isMarker, upToRef } from "@rote/knowledge";
import { StableValues } from "./stable-values.js";

/** Which argument is the callback that a dependency list follows; -1 if there is none. */
function callbackIndex(call: Instruction, hook: HookKind): number {
  switch (hook) {
    case HookKind.Memo:
    case HookKind.Callback:
    case HookKind.Effect:
      return 0;
    case HookKind.ImperativeHandle:
      return 1;
    case HookKind.Custom:
      return (
        call.operands.findIndex(
          (operand, index) =>
            index > 1 &&
            originOf(operand).op === Op.Array &&
            closureOf(call.operands[index - 1]) !== null,
        ) - 2
      );
    default:
      return -1;
  }
}

/** The entry as a path, unless it is a more complex expression. */
function pathOfEntry(entry: Instruction, paths: Paths): AccessPath | null {
  const root = startOfPath(entry);
  const path = root.op === Op.Load ? paths.from(root) : null;
  return path?.read === entry ? path : null;
}

/** What an expression, and the closures in it, read from variables. */
function readsOf(expression: Instruction, unit: Unit<"hir" | "paths">): readonly AccessPath[] {
  const paths = unit.get("paths");
  if (expression.op === Op.Function) return paths.capturedBy(expression.closure);
  const { instructions } = unit.get("hir");
  const reads: AccessPath[] = [];
  for (let id = expression.first; id <= expression.id; id++) {
    const instruction = instructions[id]!;
    if (instruction.frame !== expression.frame) continue;
    if (instruction.op === Op.Load) reads.push(paths.from(instruction));
    else if (instruction.op === Op.Function) {
      for (const path of paths.capturedBy(instruction.closure)) reads.push(path);
    }
  }
  return reads;
}

function compare(
  call: Instruction,
  callback: Instruction,
  entries: readonly Instruction[],
  unit: Unit<"hir" | "paths">,
  stable: StableValues,
): Pick<DependencyList, "missing" | "extra"> {
  const paths = unit.get("paths");
  const listed = new Map<Variable, AccessPath[]>();
  const unused = new Set<AccessPath>();
  for (const entry of entries) {
    const path = pathOfEntry(entry, paths);
    if (path === null) continue;
    if (!listed.get(path.variable)?.push(path)) listed.set(path.variable, [path]);
    unused.add(path);
  }
  // In `useEffect(load, [id])` the list answers for what `load` reads.
  const named = callback.op === Op.Load && !listed.has(callback.variable!);
  const missing: AccessPath[] = [];
  for (const read of readsOf((named && closureOf(callback)?.creation) || callback, unit)) {
    if (read.read.op === Op.Store) continue;
    let covered = false;
    for (const entry of listed.get(read.variable) ?? NOTHING) {
      if (!startsWithPath(read, entry)) continue;
      covered = true;
      unused.delete(entry);
    }
    if (covered || isFired(read.read)) continue;
    const { definition } = read;
    if (definition !== null && (originOf(definition) === call || stable.has(definition))) continue;
    // A list names a ref, not what it holds.
    missing.push(upToRef(read));
  }
  const extra: Instruction[] = [];
  for (const { read } of unused) if (!stable.has(read)) extra.push(read);
  return { missing: shortestPaths(missing), extra };
}

function isSuppressed({ node }: Instruction, unit: Unit<never>): boolean {
  return unit.module.suppressions.some(({ start, end }) => start < node.end! && end > node.start!);
}

function findLists(unit: Unit<"hir" | "paths" | "constants" | "types">): readonly DependencyList[] {
  const { instructions, bodySize } = unit.get("hir");
  const types = unit.get("types");
  const lists: DependencyList[] = [];
  let stable: StableValues | null = null;
  for (let id = 0; id < bodySize; id++) {
    const call = instructions[id]!;
    if (!isCall(call)) continue;
    const hook = types.hookOf(call);
    const index = callbackIndex(call, hook);
    if (index < 0) continue;
    const callback = argumentOf(call, index);
    const argument = argumentOf(call, index + 1);
    let missing: readonly AccessPath[] = NOTHING;
    let extra: readonly Instruction[] = NOTHING;
    // Without a list, React runs the callback on every render. `AUTODEPS` misses nothing.
    if (argument !== undefined && argument.op !== Op.Constant && !isMarker(argument, AUTODEPS)) {
      const array = originOf(argument);
      const entries = array.op === Op.Array ? array.operands : NOTHING;
      stable ??= new StableValues(unit);
      ({ missing, extra } = compare(call, callback!, entries, unit, stable));
    }
    if (hook === HookKind.Custom && missing.length === 0 && extra.length === 0) continue;
    const list = argument?.op === Op.Array ? argument : null;
    const suppressed = isSuppressed(call, unit);
    lists.push({ call, callback: closureOf(callback), list, missing, extra, suppressed });
  }
  return lists;
}

/**
 * Compares each dependency list with what its callback reads. A custom hook that takes a function
 * and then an array is included only where that array and the function disagree.
 *
 * Needs: paths, constants and types. Leaves the function unchanged.
 * Cost: O(instructions).
 */
export const findDependencyLists = definePass({
  name: "findDependencyLists",
  requires: ["hir", "paths", "constants", "types"],
  provides: ["dependencyLists"],
  run: (unit) => ({ dependencyLists: findLists(unit) }),
});
