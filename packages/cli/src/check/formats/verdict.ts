import { count } from "../../terminal.js";
import type { Report, Summary } from "../summary.js";

export function hasFindings({ errors, warnings, failedFiles }: Summary): boolean {
  return errors + warnings + failedFiles > 0;
}

/** The last line of a report. */
export function verdict({ summary, baseline }: Report): string {
  const { errors, warnings, failedFiles, known } = summary;
  const sentences: string[] = [];
  if (errors + warnings > 0) {
    const total = count(
      errors + warnings,
      baseline ? "problem beyond the baseline" : "problem",
      baseline ? "problems beyond the baseline" : "problems",
    );
    sentences.push(`${total}: ${count(errors, "error")}, ${count(warnings, "warning")}.`);
  } else if (failedFiles === 0 && !baseline?.updated) {
    sentences.push(baseline ? "No new problems." : "No problems.");
  }
  if (failedFiles > 0) sentences.push(`${count(failedFiles, "file")} could not be checked.`);
  if (baseline?.updated) {
    sentences.push(
      `Wrote ${baseline.path}, which accepts ${count(known, "problem")} in these files. Check against it with --baseline ${baseline.path}.`,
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
