import { printable } from "@rote/babel-adapter";
import { formatFailure } from "../../failure.js";
import { paintStatus, STATUSES, statusLabel, type Status } from "../../status.js";
import { count, formatNumber, type Colors } from "../../terminal.js";
import { newProblems } from "../results.js";
import type { Group, Report, Summary } from "../summary.js";
import { hasFindings, verdict } from "./verdict.js";

const MOST_CAUSES = 8;
/** With more problems than this, a report no longer fits a screen or two. */
const MANY_PROBLEMS = 10;

const MEANING_OF: Record<Status, string> = {
  compiled: "memoized, with no problem",
  "partly-cached": "memoized, apart from the code that a problem involves",
  skipped: "left as written, because of a problem",
  "opted-out": 'left as written, because of "use no memo"',
};

/** The problems come first and the totals last, where the eye lands in a terminal. */
export function formatText(report: Report, colors: Colors): string {
  const { results, summary } = report;
  const paint = hasFindings(summary) ? colors.red : colors.green;
  const sections = [
    ...results.flatMap(newProblems).map(({ text }) => text ?? ""),
    ...results.map(({ path, failure }) => (failure ? formatFailure(path, failure, colors) : "")),
    totals(summary, colors),
    commonestCauses(summary.causes, colors),
    incompatibleLibraries(summary.libraries, colors),
    nextSteps(report, colors),
    colors.bold(paint(printable(verdict(report)))),
  ];
  return `${sections
    .filter((section) => section !== "")
    .map((section) => section.trimEnd())
    .join("\n\n")}\n`;
}

function totals(summary: Summary, colors: Colors): string {
  const { files, components, hooks, functions, statuses } = summary;
  const others = functions - components - hooks;
  const found = `${count(components, "component")} and ${count(hooks, "hook")}${others > 0 ? `, and ${count(others, "other function")}` : ""}`;
  const heading = colors.bold(`Checked ${count(files, "file")} with ${found}`);
  if (functions === 0) return heading;
  const width = formatNumber(functions).length;
  const rows = STATUSES.map((status) => {
    const share = `${((100 * statuses[status]) / functions).toFixed(1)}%`;
    const figures = `${formatNumber(statuses[status]).padStart(width)}  ${statusLabel(status).padEnd(13)} ${share.padStart(6)}`;
    const painted =
      statuses[status] > 0 ? paintStatus(status, figures, colors) : colors.dim(figures);
    return `  ${painted}  ${colors.dim(MEANING_OF[status])}`;
  });
  return [heading, ...rows].join("\n");
}

function commonestCauses(causes: readonly Group[], colors: Colors): string {
  if (causes.length === 0) return "";
  const rest = causes
    .slice(MOST_CAUSES)
    .map(({ first, problems }) => `${first.code} (${problems})`);
  const rows = groupRows(
    causes.slice(0, MOST_CAUSES),
    ({ first }) => colors.cyan(first.code),
    colors,
  );
  const also = rest.length > 0 ? [`  Also: ${rest.join(", ")}`] : [];
  return [colors.bold("Commonest causes"), ...rows, ...also].join("\n");
}

function incompatibleLibraries(libraries: readonly Group[], colors: Colors): string {
  if (libraries.length === 0) return "";
  const rows = groupRows(libraries, ({ first }) => printable(first.message), colors);
  return [colors.bold("Incompatible libraries"), ...rows].join("\n");
}

function groupRows(
  groups: readonly Group[],
  titleOf: (group: Group) => string,
  colors: Colors,
): string[] {
  const width = formatNumber(groups[0]?.problems ?? 0).length;
  return groups.flatMap((group) => {
    const { first, firstPath, problems, files } = group;
    const place = printable(`${firstPath}:${first.line}`);
    const where = problems === 1 ? `at ${place}` : `in ${count(files, "file")}, first at ${place}`;
    return [
      `  ${formatNumber(problems).padStart(width)}  ${titleOf(group)} ${colors.dim(where)}`,
      `  ${" ".repeat(width)}  ${first.fix}`,
    ];
  });
}

function nextSteps({ summary, baseline }: Report, colors: Colors): string {
  const [commonest] = summary.causes;
  if (commonest === undefined) return "";
  const isLong = summary.errors + summary.warnings > MANY_PROBLEMS;
  const steps: [string, string][] = [];
  if (isLong && summary.causes.length > 1) {
    steps.push([`rote check --only ${commonest.first.code}`, "work through one cause"]);
  }
  steps.push(["rote explain FILE", "see what is cached in a file, and why not"]);
  if (isLong && baseline === null) {
    steps.push([
      "rote check --baseline FILE --update-baseline",
      "accept these, and fail only on new ones",
    ]);
  }
  const width = Math.max(...steps.map(([command]) => command.length));
  const rows = steps.map(
    ([command, purpose]) => `  ${command.padEnd(width)}  ${colors.dim(purpose)}`,
  );
  return [colors.bold("Next"), ...rows].join("\n");
}
