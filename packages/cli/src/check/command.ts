import { diagnosticCodes } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { displayPath } from "../files/paths.js";
import { findSources } from "../files/search.js";
import { fileInput, optionsOf } from "../input.js";
import { print } from "../output.js";
import { colorsFor, hasColor } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import { failedFile, type Frames } from "./analyse.js";
import { LOST_CACHING } from "./caching.js";
import { formatGithub } from "./formats/github.js";
import { formatJson } from "./formats/json.js";
import { formatText } from "./formats/text.js";
import { hasFindings } from "./formats/verdict.js";
import { openBaseline } from "./open-baseline.js";
import type { FileResult } from "./results.js";
import { summarize, type Report } from "./summary.js";
import { analyseAll, threadsFor } from "./threads.js";

type Flags = Arguments<"check">["values"];

const MOST_JOBS = 64;

const FORMATS = {
  text: (report: Report): string => formatText(report, colorsFor(process.stdout)),
  json: formatJson,
  github: formatGithub,
};

export async function check({ values: flags, positionals }: Arguments<"check">): Promise<ExitCode> {
  const format = chooseFormat(flags);
  if (flags.trusted) return (await import("./trusted.js")).listTrusted(positionals, flags, format);
  const jobs = chooseJobs(flags);
  const maxWarnings = chooseMaxWarnings(flags);
  const { tracksCaching, apply } = await openBaseline(flags);
  const { files, unreadable } = findSources(positionals.length > 0 ? positionals : ["."], flags);
  checkCodes([...(flags.only ?? []), ...(flags.ignore ?? [])], files, flags);

  const colored: Frames = hasColor(process.stdout) ? "color" : "plain";
  const frames: Frames = format === "text" && !flags.summary ? colored : "none";
  const request = { frames, tracksCaching, config: flags.config };
  const found = await analyseAll(files, request, jobs ?? threadsFor(files.length));
  for (const { path, error } of unreadable) found.push(failedFile(displayPath(path), error));

  const { results: marked, baseline } = await apply(found, frames !== "none");
  const results = keepCodes(marked, flags);
  const report = { results, summary: summarize(results), baseline, maxWarnings };
  print(FORMATS[format](report));
  return hasFindings(report) ? ExitCode.Findings : ExitCode.Clean;
}

function chooseFormat({ json, format = json ? "json" : "text" }: Flags): keyof typeof FORMATS {
  if (json && format !== "json") throw new UsageError(`--json contradicts --format ${format}.`);
  if (Object.hasOwn(FORMATS, format)) return format as keyof typeof FORMATS;
  throw new UsageError(`--format takes text, json or github, not "${format}".`);
}

function chooseJobs({ jobs }: Flags): number | null {
  if (jobs === undefined) return null;
  const threads = Number(jobs);
  if (Number.isInteger(threads) && threads >= 1 && threads <= MOST_JOBS) return threads;
  throw new UsageError(`--jobs takes a whole number from 1 to ${MOST_JOBS}, not "${jobs}".`);
}

function chooseMaxWarnings({ "max-warnings": given = "0" }: Flags): number {
  if (/^\d+$/.test(given)) return Number(given);
  throw new UsageError(`--max-warnings takes a whole number, not "${given}".`);
}

/** A misspelt code would look like a clean result. */
function checkCodes(codes: readonly string[], files: readonly string[], { config }: Flags): void {
  const known = [...diagnosticCodes(), LOST_CACHING].sort();
  const unknown = codes.find((code) => !known.includes(code));
  // A pass of the user's may report any code.
  if (unknown === undefined || files.some((file) => optionsOf(fileInput(file), config).pipeline))
    return;
  throw new UsageError(`No problem has the code ${unknown}. The codes are ${known.join(", ")}.`);
}

function keepCodes(results: readonly FileResult[], { only, ignore }: Flags): FileResult[] {
  const isKept = (code: string): boolean =>
    (only?.includes(code) ?? true) && !ignore?.includes(code);
  return results.map((result) => {
    return { ...result, problems: result.problems.filter(({ code }) => isKept(code)) };
  });
}
