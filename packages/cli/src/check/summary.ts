import { compareText } from "../files/paths.js";
import { STATUSES, type Status } from "../status.js";
import type { BaselineOutcome } from "./baseline.js";
import { newProblems, type FileResult, type PassedOverResult, type Problem } from "./results.js";

/** Problems that have something in common. */
export interface Group {
  /** The code, or what the library does. */
  readonly key: string;
  readonly first: Problem;
  readonly firstPath: string;
  readonly problems: number;
  readonly files: number;
}

/** Functions that are passed over for one reason. */
export interface PassedOverGroup {
  readonly first: PassedOverResult;
  readonly firstPath: string;
  readonly functions: number;
}

/** Totals. Apart from `known`, the problems are those that the baseline does not accept. */
export interface Summary {
  readonly files: number;
  readonly failedFiles: number;
  readonly components: number;
  readonly hooks: number;
  readonly functions: number;
  readonly statuses: Readonly<Record<Status, number>>;
  /** These are not among `functions`. */
  readonly passedOver: number;
  /** Commonest first. */
  readonly passReasons: readonly PassedOverGroup[];
  readonly errors: number;
  readonly warnings: number;
  readonly known: number;
  /** By code, commonest first. */
  readonly causes: readonly Group[];
  /** By library, commonest first. */
  readonly libraries: readonly Group[];
}

export function summarize(results: readonly FileResult[]): Summary {
  const functions = results.flatMap((result) => result.functions);
  const problems = results.flatMap(newProblems);
  const statuses = STATUSES.map((status) => [status, countOf(functions, "status", status)]);
  return {
    files: results.length,
    failedFiles: results.length - countOf(results, "failure", null),
    components: countOf(functions, "kind", "component"),
    hooks: countOf(functions, "kind", "hook"),
    functions: functions.length,
    statuses: Object.fromEntries(statuses) as Record<Status, number>,
    passedOver: results.flatMap((result) => result.passedOver).length,
    passReasons: groupPassedOver(results),
    errors: countOf(problems, "severity", "error"),
    warnings: countOf(problems, "severity", "warning"),
    known: countOf(
      results.flatMap((result) => result.problems),
      "known",
      true,
    ),
    causes: groupBy(results, ({ code }) => code),
    libraries: groupBy(results, ({ library }) => library),
  };
}

function countOf<Item, Key extends keyof Item>(
  items: readonly Item[],
  key: Key,
  value: Item[Key],
): number {
  return items.filter((item) => item[key] === value).length;
}

function groupBy(
  results: readonly FileResult[],
  keyOf: (problem: Problem) => string | null,
): Group[] {
  const groups = new Map<string, { first: Problem; firstPath: string; paths: string[] }>();
  for (const result of results) {
    for (const problem of newProblems(result)) {
      const key = keyOf(problem);
      if (key === null) continue;
      const group = groups.get(key) ?? { first: problem, firstPath: result.path, paths: [] };
      group.paths.push(result.path);
      groups.set(key, group);
    }
  }
  return [...groups]
    .sort(([keyA, a], [keyB, b]) => b.paths.length - a.paths.length || compareText(keyA, keyB))
    .map(([key, { first, firstPath, paths }]) => {
      return { key, first, firstPath, problems: paths.length, files: new Set(paths).size };
    });
}

function groupPassedOver(results: readonly FileResult[]): PassedOverGroup[] {
  const groups = new Map<string, PassedOverGroup>();
  for (const { path, passedOver } of results) {
    for (const fn of passedOver) {
      const group = groups.get(fn.reason) ?? { first: fn, firstPath: path, functions: 0 };
      groups.set(fn.reason, { ...group, functions: group.functions + 1 });
    }
  }
  return [...groups.values()].sort(
    (a, b) => b.functions - a.functions || compareText(a.first.reason, b.first.reason),
  );
}

/** Everything that a format prints. */
export interface Report {
  readonly results: readonly FileResult[];
  readonly summary: Summary;
  readonly baseline: BaselineOutcome | null;
  /** More warnings than this fail the run. */
  readonly maxWarnings: number;
}
