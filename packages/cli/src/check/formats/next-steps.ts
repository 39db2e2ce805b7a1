import { count, type Colors } from "../../terminal.js";
import { newProblems } from "../results.js";
import type { Report } from "../summary.js";

/** With more problems than this, a report no longer fits a screen or two. */
const MANY_PROBLEMS = 10;
const TEST_FILE = /\.(?:test|spec|stories)\.\w+$/;
const TEST_GLOB = "*.{test,spec,stories}.*";

/** What to try after a report with problems. */
export function nextSteps({ results, summary, baseline }: Report, colors: Colors): string {
  const [commonest, second] = summary.causes;
  if (commonest === undefined) return "";
  const steps: [command: string, purpose: string][] = [];
  if (summary.errors + summary.warnings > MANY_PROBLEMS) {
    const inTests = results.filter(({ path }) => TEST_FILE.test(path)).flatMap(newProblems).length;
    if (inTests > 0) {
      const purpose = `leave out the ${count(inTests, "problem")} in tests and stories`;
      steps.push([`Add --exclude "${TEST_GLOB}"`, purpose]);
    }
    if (second) steps.push([`Add --only ${commonest.key}`, "work through one cause"]);
    if (baseline === null)
      steps.push(["Add --update-baseline", "accept these, then fail only on new ones"]);
  }
  steps.push(["Run rote explain FILE", "see what is cached in a file, and why not"]);
  const width = Math.max(...steps.map(([command]) => command.length));
  const rows = steps.map(
    ([command, purpose]) => `  ${command.padEnd(width)}  ${colors.dim(purpose)}`,
  );
  return [colors.bold("Next"), ...rows].join("\n");
}
