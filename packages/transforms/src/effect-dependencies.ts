import { code } from "@rote/edits";
import {
  argumentOf,
  definePass,
  Op,
  originOf,
  pathCode,
  shortestPaths,
  truncatePath,
  TypeKind,
  Volatile,
  type AccessPath,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { AUTODEPS, callsImport, isFired, isMarker, upToRef } from "@rote/knowledge";
import { autodepsBeforeValue, autodepsWithoutCallback, misplacedAutodeps } from "./catalogue.js";

type Given = Unit<"paths" | "constants" | "types" | "ranges" | "volatility" | "reactivity">;

/** Whether a list can do without the variable, because any render's value will do. */
function isStable(definition: Instruction, unit: Given): boolean {
  const origin = originOf(definition);
  const constants = unit.get("constants");
  if (constants.has(definition.id) || constants.has(origin.id)) return true;
  switch (unit.get("types").of(definition).kind) {
    // It is new in every render, and always calls the latest function.
    case TypeKind.EffectEvent:
      return true;
    case TypeKind.Ref:
    case TypeKind.SetState:
    case TypeKind.StableFunction:
      return !unit.get("reactivity")[definition.id];
    default:
      return false;
  }
}

/** As much of a path as keeps its value from the list's place until the effect runs. */
function settledPart(path: AccessPath, marker: Instruction, unit: Given): AccessPath {
  const { definition } = path;
  if (definition === null) return truncatePath(path, 0);
  const changes =
    unit.get("ranges").settledAt[definition.id]! > marker.id ||
    unit.get("volatility")[definition.id] !== Volatile.No ||
    unit.get("types").of(definition).kind === TypeKind.SharedValue;
  return changes ? truncatePath(path, 0) : upToRef(path);
}

/** The path with `?.` wherever nothing proves an object, since the effect may test for one first. */
function withoutThrowing(path: AccessPath, marker: Instruction, unit: Unit<"paths">): AccessPath {
  const { length } = unit.get("paths").safePrefix(path, marker.block, marker.first).steps;
  const steps = path.steps.map((step, index) =>
    index < length ? step : { ...step, optional: true },
  );
  return { ...path, steps };
}

function inferList(marker: Instruction, unit: Given): void {
  const { enableFire, inferEffectDependencies } = unit.environment;
  const call = marker.parent;
  const isList = inferEffectDependencies!.some(
    (hook) =>
      call && callsImport(call, hook.function) && argumentOf(call, hook.autodepsIndex) === marker,
  );
  if (!isList) return unit.report(misplacedAutodeps, marker.node, undefined);
  const callback = argumentOf(call!, 0)!;
  if (callback.op !== Op.Function) {
    return unit.report(autodepsWithoutCallback, callback.node, undefined);
  }
  const reads: AccessPath[] = [];
  for (const path of unit.get("paths").capturedBy(callback.closure)) {
    const { variable, definition, read } = path;
    if (read.op === Op.Store || (enableFire && isFired(read))) continue;
    if (definition !== null && isStable(definition, unit)) continue;
    if (variable.stores.some(({ id, frame }) => id > marker.id && frame === marker.frame)) {
      return unit.report(autodepsBeforeValue, marker.node, variable.name);
    }
    reads.push(settledPart(path, marker, unit));
  }
  const entries = shortestPaths(reads).map((path) => pathCode(withoutThrowing(path, marker, unit)));
  unit.edits.replace(marker.node, () => code.array(entries));
}

/**
 * Replaces each `AUTODEPS` with a list of what the effect's callback reads.
 *
 * The list names only variables that the callback captures, so they stay in reach of the call.
 * Cost: O(instructions).
 */
export const inferEffectDependencies = definePass({
  name: "inferEffectDependencies",
  requires: [
    "hir",
    "dominators",
    "paths",
    "constants",
    "types",
    "ranges",
    "volatility",
    "reactivity",
    "removed",
  ],
  keepsFacts: true,
  enabled: ({ environment }) => environment.inferEffectDependencies !== null,
  run(unit) {
    for (const instruction of unit.get("hir").instructions) {
      if (isMarker(instruction, AUTODEPS)) inferList(instruction, unit);
    }
  },
});
