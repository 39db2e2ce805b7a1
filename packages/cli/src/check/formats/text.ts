import { printable } from "@rote/babel-adapter";
import { formatFailure } from "../../failure.js";
import { paintStatus, statusLabel } from "../../status.js";
import { count, formatNumber, type Colors } from "../../terminal.js";
import { newProblems } from "../results.js";
import type { Group, Report, Summary } from "../summary.js";
import { nextSteps } from "./next-steps.js";
import { hasFindings, verdict } from "./verdict.js";

const MOST_CAUSES = 5;

/** The problems come first and the totals last, where the eye lands in a terminal. */
export function formatText(report: Report, colors: Colors): string {
  const { results, summary } = report;
  const paint = hasFindings(report) ? colors.red : colors.green;
  const sections = [
    ...results.flatMap(newProblems).map(({ text }) => text ?? ""),
    ...results.map(({ path, failure }) => (failure ? formatFailure(path, failure, colors) : "")),
    totals(summary, colors),
    passedOverList(summary, colors),
    commonestCauses(summary.causes, colors),
    groupList("Incompatible libraries", summary.libraries, colors),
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
  const partly = statuses["partly-cached"];
  // A comment, an option or a flag hides a report, and leaves the function as it was.
  const isListed = summary.errors + summary.warnings + summary.known > 0;
  const hasCause = partly + statuses.skipped > 0;
  const problem = hasCause && !isListed ? "an ignored problem" : "a problem";
  const limit =
    partly > 0 ? `; in ${formatNumber(partly)}, not the code that ${problem} involves` : "";
  const counts = [
    ["compiled", statuses.compiled + partly, `memoized${limit}`],
    ["skipped", statuses.skipped, `left as written, because of ${problem}`],
    ["opted-out", statuses["opted-out"], 'left as written, because of "use no memo"'],
  ] as const;
  const rows = counts.map(([status, amount, meaning]) => {
    const share = `${((100 * amount) / functions).toFixed(1)}%`;
    const figures = `${formatNumber(amount).padStart(width)}  ${statusLabel(status).padEnd(9)} ${share.padStart(6)}`;
    const painted = amount > 0 ? paintStatus(status, figures, colors) : colors.dim(figures);
    return `  ${painted}  ${colors.dim(meaning)}`;
  });
  return [heading, ...rows].join("\n");
}

/** Each reason with its count, and its first function as an example. */
function passedOverList({ passedOver, passReasons }: Summary, colors: Colors): string {
  if (passReasons[0] === undefined) return "";
  const heading = `Passed over ${count(passedOver, "function that looks", "functions that look")} like a component or hook`;
  const width = formatNumber(passReasons[0].functions).length;
  const rows = passReasons.flatMap(({ first, firstPath, functions }) => {
    const example = `${functions > 1 ? "As at" : "At"} ${firstPath}:${first.line}: ${first.name ?? "(unnamed)"}`;
    return [
      `  ${formatNumber(functions).padStart(width)}  ${first.message}`,
      " ".repeat(width + 4) + colors.dim(printable(example)),
    ];
  });
  return [colors.bold(heading), ...rows].join("\n");
}

function commonestCauses(causes: readonly Group[], colors: Colors): string {
  const rest = causes.slice(MOST_CAUSES).map(({ key, problems }) => `${key} (${problems})`);
  const also = rest.length > 0 ? `\n  Also: ${rest.join(", ")}` : "";
  return groupList("Commonest causes", causes.slice(0, MOST_CAUSES), colors) + also;
}

/** Each group with its size, its first problem as an example, and the fix. */
function groupList(heading: string, groups: readonly Group[], colors: Colors): string {
  if (groups[0] === undefined) return "";
  const width = formatNumber(groups[0].problems).length;
  const indent = " ".repeat(width + 4);
  const rows = groups.flatMap(({ key, first, firstPath, problems, files }) => [
    `  ${formatNumber(problems).padStart(width)}  ${colors.cyan(printable(key))}, in ${count(files, "file")}`,
    indent +
      colors.dim(
        printable(`${problems > 1 ? "As at" : "At"} ${firstPath}:${first.line}: ${first.message}`),
      ),
    `${indent}Fix: ${printable(first.fix)}`,
  ]);
  return [colors.bold(heading), ...rows].join("\n");
}
