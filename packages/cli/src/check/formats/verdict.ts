import { count } from "../../terminal.js";
import { DEFAULT_BASELINE } from "../baseline.js";
import type { Report } from "../summary.js";

export function hasFindings({ summary, maxWarnings }: Report): boolean {
  return summary.errors + summary.failedFiles > 0 || summary.warnings > maxWarnings;
}

/** The last line of a report. */
export function verdict({ summary, baseline, maxWarnings }: Report): string {
  const { errors, warnings, failedFiles, known } = summary;
  const sentences: string[] = [];
  if (errors + warnings > 0) {
    const total = count(
      errors + warnings,
      baseline ? "problem beyond the baseline" : "problem",
      baseline ? "problems beyond the baseline" : "problems",
    );
    sentences.push(`${total}: ${count(errors, "error")}, ${count(warnings, "warning")}.`);
    if (maxWarnings > 0) sentences.push(`--max-warnings allows ${maxWarnings}.`);
  } else if (failedFiles === 0 && !baseline?.updated) {
    sentences.push(baseline ? "No new problems." : "No problems.");
  }
  if (failedFiles > 0) sentences.push(`${count(failedFiles, "file")} could not be checked.`);
  if (baseline?.updated) {
    const use =
      baseline.path === DEFAULT_BASELINE
        ? "Each check in this folder now reads it."
        : `Check against it with --baseline ${baseline.path}.`;
    sentences.push(
      `Wrote ${baseline.path}, which accepts ${count(known, "problem")} in these files. ${use}`,
    );
  } else if (baseline) {
    sentences.push(`The baseline accepts ${count(known, "known problem")}.`);
    if (baseline.fixed > 0) {
      sentences.push(
        `${count(baseline.fixed, "is", "are")} fixed: add --update-baseline to keep it that way.`,
      );
    }
  }
  return sentences.join(" ");
}
