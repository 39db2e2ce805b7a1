import { startsWithPath, type Dependency } from "@rote/hir";

function compare({ path: a }: Dependency, { path: b }: Dependency): number {
  if (a.variable !== b.variable) return a.variable.id - b.variable.id;
  for (let index = 0; index < a.steps.length && index < b.steps.length; index++) {
    const left = a.steps[index]!.name;
    const right = b.steps[index]!.name;
    if (left !== right) return left < right ? -1 : 1;
  }
  return a.steps.length - b.steps.length;
}

/** Sorts dependencies, and drops each that repeats another or reads further into one. */
export function minimize(dependencies: Dependency[]): Dependency[] {
  if (dependencies.length < 2) return dependencies;
  const kept: Dependency[] = [];
  for (const dependency of dependencies.sort(compare)) {
    const last = kept[kept.length - 1];
    if (last === undefined || !startsWithPath(dependency.path, last.path)) kept.push(dependency);
    else {
      const kind =
        dependency.kind > last.kind && compare(last, dependency) === 0
          ? dependency.kind
          : last.kind;
      const proven = Math.min(last.proven, dependency.proven);
      if (kind !== last.kind || proven !== last.proven)
        kept[kept.length - 1] = { path: last.path, kind, proven };
    }
  }
  return kept;
}

/** Of two minimized lists. */
export function areSame(left: readonly Dependency[], right: readonly Dependency[]): boolean {
  return (
    left.length === right.length &&
    left.every((dependency, index) => {
      const other = right[index]!;
      return (
        compare(dependency, other) === 0 &&
        dependency.kind === other.kind &&
        dependency.proven === other.proven
      );
    })
  );
}
