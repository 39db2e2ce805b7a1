import { DependencyKind, isLatched, startsWithPath, type Dependency, type Unit } from "@rote/hir";
import { isPlainObject } from "./plain-objects.js";

function compare({ path: a }: Dependency, { path: b }: Dependency): number {
  if (a.variable !== b.variable) return a.variable.id - b.variable.id;
  for (let index = 0; index < a.steps.length && index < b.steps.length; index++) {
    const left = a.steps[index]!.name;
    const right = b.steps[index]!.name;
    if (left !== right) return left < right ? -1 : 1;
  }
  return a.steps.length - b.steps.length;
}

/** One dependency for two of the same path. */
function combine(a: Dependency, b: Dependency): Dependency {
  return {
    path: a.path,
    kind: Math.max(a.kind, b.kind),
    proven: Math.min(a.proven, b.proven),
    reached: Math.max(a.reached, b.reached),
  };
}

/**
 * Sorts dependencies, and drops each that repeats another. One that reads further into another
 * stays if the source certainly reads it: an object that is the same may have changed in place.
 */
export function minimize(dependencies: Dependency[], unit: Unit<"hir">): Dependency[] {
  if (dependencies.length < 2) return dependencies;
  const distinct: Dependency[] = [];
  for (const dependency of dependencies.sort(compare)) {
    const repeats = distinct.length > 0 && compare(distinct.at(-1)!, dependency) === 0;
    distinct.push(repeats ? combine(distinct.pop()!, dependency) : dependency);
  }
  let whole: Dependency | null = null;
  return distinct.filter((dependency) => {
    const { path, kind, reached } = dependency;
    const isFixed = path.steps.length === 1 && isPlainObject(path.definition, unit);
    if (whole !== null && startsWithPath(path, whole.path))
      return !isFixed && reached === path.steps.length;
    if (kind >= DependencyKind.Value) whole = dependency;
    return true;
  });
}

/** Of two minimized lists. */
export function areSame(left: readonly Dependency[], right: readonly Dependency[]): boolean {
  return (
    left.length === right.length &&
    left.every((dependency, index) => {
      const other = right[index]!;
      return (
        compare(dependency, other) === 0 &&
        dependency.proven === other.proven &&
        isLatched(dependency) === isLatched(other)
      );
    })
  );
}
