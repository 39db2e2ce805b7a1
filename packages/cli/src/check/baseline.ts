import { statSync } from "node:fs";
import { resolve } from "node:path";
import { printable } from "@rote/babel-adapter";
import { portablePath } from "../files/paths.js";
import type { Baseline, Table } from "./baseline-file.js";
import { lossOf, type Share } from "./caching.js";
import type { FileResult, Problem } from "./results.js";

export const DEFAULT_BASELINE = "rote-baseline.json";

/** What a run has to say about the baseline, beyond marking the problems that it accepts. */
export interface BaselineOutcome {
  readonly path: string;
  readonly updated: boolean;
  /** Accepted problems that the checked files no longer have. */
  readonly fixed: number;
}

/** The baseline after this run. Files that were not checked, or that failed, keep their entries. */
export function record(
  old: Baseline,
  results: readonly FileResult[],
  folder: string,
  tracksCaching: boolean,
): Baseline {
  const renew = <Entry>(
    table: Table<Entry>,
    entriesOf: (result: FileResult) => Map<string, Entry>,
  ): Table<Entry> => {
    const next = new Map([...table].filter(([file]) => !isDeleted(resolve(folder, file))));
    for (const result of results) {
      if (result.failure === null) next.set(fileKey(result, folder), entriesOf(result));
    }
    return new Map([...next].filter(([, entries]) => entries.size > 0));
  };
  const caching = tracksCaching ? renew(old.caching ?? new Map(), sharesOf) : old.caching;
  return { problems: renew(old.problems, countProblems), caching };
}

function sharesOf({ caching }: FileResult): Map<string, Share> {
  return new Map(caching.filter(({ cached }) => cached > 0).map((each) => [each.name, each]));
}

/** Adds a problem for each function that caches less than the baseline says. */
export function addLosses(
  baseline: Baseline,
  results: readonly FileResult[],
  folder: string,
  hasText: boolean,
): FileResult[] {
  return results.map((result) => {
    const { path, caching, problems } = result;
    const before = baseline.caching?.get(fileKey(result, folder));
    const losses = caching.flatMap((now) => lossOf(now, before?.get(now.name), path) ?? []);
    const shown = losses.map((loss) => {
      const { line, column, message, code, why, fix } = loss;
      const text = `${path}:${line}:${column}: error: ${message} [${code}]\n  Why: ${why}\n  Fix: ${fix}`;
      return { ...loss, text: hasText ? printable(text) : null };
    });
    return { ...result, problems: [...problems, ...shown] };
  });
}

/** Marks the accepted problems. Where a kind has grown, any of them may be the new one, so none is. */
export function markKnown(
  baseline: Baseline,
  results: readonly FileResult[],
  folder: string,
): FileResult[] {
  return results.map((result) => {
    const accepted = baseline.problems.get(fileKey(result, folder));
    if (accepted === undefined) return result;
    const found = countProblems(result);
    const isKnown = (key: string): boolean => (found.get(key) ?? 0) <= (accepted.get(key) ?? 0);
    const problems = result.problems.map((problem) => ({
      ...problem,
      known: isKnown(problemKey(problem)),
    }));
    return { ...result, problems };
  });
}

export function countFixed(
  baseline: Baseline,
  results: readonly FileResult[],
  folder: string,
): number {
  let fixed = 0;
  for (const result of results) {
    if (result.failure !== null) continue;
    const found = countProblems(result);
    for (const [key, accepted] of baseline.problems.get(fileKey(result, folder)) ?? []) {
      fixed += Math.max(0, accepted - (found.get(key) ?? 0));
    }
  }
  return fixed;
}

/** A file in a folder that cannot be read may well be there. */
function isDeleted(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}

function countProblems({ problems }: FileResult): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of problems.map(problemKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** It holds no line and no wording, so it survives edits elsewhere and new releases. */
function problemKey(problem: Problem): string {
  return `${problem.function ?? "(unnamed)"}: ${problem.code}`;
}

function fileKey({ path }: FileResult, folder: string): string {
  return portablePath(folder, resolve(path));
}
