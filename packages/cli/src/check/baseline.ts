import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { portablePath } from "../files/paths.js";
import type { Baseline } from "./baseline-file.js";
import type { FileResult, Problem } from "./results.js";

/** What a run has to say about the baseline, beyond marking the problems that it accepts. */
export interface BaselineOutcome {
  readonly path: string;
  readonly updated: boolean;
  /** Accepted problems that the checked files no longer have. */
  readonly fixed: number;
}

/** The baseline after this run. Files that were not checked, or that failed, keep their entries. */
export function recordProblems(
  old: Baseline,
  results: readonly FileResult[],
  folder: string,
): Baseline {
  const baseline = new Map([...old].filter(([file]) => existsSync(resolve(folder, file))));
  for (const result of results) {
    if (result.failure !== null) continue;
    const file = fileKey(result, folder);
    if (result.problems.length === 0) baseline.delete(file);
    else baseline.set(file, countProblems(result));
  }
  return baseline;
}

/** Marks the accepted problems. Where a kind has grown, any of them may be the new one, so none is. */
export function markKnown(
  baseline: Baseline,
  results: readonly FileResult[],
  folder: string,
): FileResult[] {
  return results.map((result) => {
    const accepted = baseline.get(fileKey(result, folder));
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
    for (const [key, accepted] of baseline.get(fileKey(result, folder)) ?? []) {
      fixed += Math.max(0, accepted - (found.get(key) ?? 0));
    }
  }
  return fixed;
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
