import { isProblem, type TransformResult } from "@rote/babel-adapter";

/** What became of one file. Hosts keep it in their caches, so it is plain data. */
export interface Tally {
  found: number;
  compiled: number;
  problems: number;
}

export function tallyOf({ functions, diagnostics }: TransformResult): Tally {
  return {
    found: functions.length,
    compiled: functions.filter(({ status }) => status === "compiled").length,
    problems: diagnostics.filter(isProblem).length,
  };
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function summarize(tallies: Iterable<Tally | undefined>): string {
  let [found, compiled, problems, files] = [0, 0, 0, 0];
  for (const tally of tallies) {
    if (tally === undefined) continue;
    found += tally.found;
    compiled += tally.compiled;
    problems += tally.problems;
    if (tally.found > 0) files++;
  }
  const done =
    found === 0
      ? "Found no components or hooks."
      : `Compiled ${compiled} of ${found} components and hooks in ${count(files, "file")}.`;
  return problems === 0 ? done : `${done} Run \`rote check\` to see ${count(problems, "problem")}.`;
}
