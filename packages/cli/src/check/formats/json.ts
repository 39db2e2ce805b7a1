import { version } from "@rote/babel-adapter";
import type { FileResult } from "../results.js";
import type { Report } from "../summary.js";

/** Raised when a field is removed or changes its meaning. The format is in docs/cli.md. */
const FORMAT_VERSION = 1;

export function formatJson({ results, summary, baseline }: Report): string {
  const { files, failedFiles, components, hooks, functions, statuses, errors, warnings } = summary;
  const report = {
    version: FORMAT_VERSION,
    roteVersion: version,
    summary: {
      files,
      failedFiles,
      functions,
      components,
      hooks,
      compiled: statuses.compiled,
      partlyCached: statuses["partly-cached"],
      skipped: statuses.skipped,
      optedOut: statuses["opted-out"],
      passedOver: summary.passedOver,
      errors,
      warnings,
    },
    baseline: baseline && { ...baseline, known: summary.known },
    causes: summary.causes.map(({ key, problems, files }) => ({ code: key, problems, files })),
    libraries: summary.libraries.map(({ key, problems, files }) => ({
      library: key,
      problems,
      files,
    })),
    passedOver: summary.passReasons.map(({ first: { reason, message }, functions }) => ({
      reason,
      message,
      functions,
    })),
    files: results.map(fileEntry),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

function fileEntry({ path, functions, passedOver, problems, failure }: FileResult): object {
  return {
    path,
    failure: failure && { message: failure.message, line: failure.line, column: failure.column },
    functions,
    passedOver,
    problems: problems.map(({ text, ...problem }) => problem),
  };
}
