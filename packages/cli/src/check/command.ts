import { dirname } from "node:path";
import { findConfig } from "../config/config.js";
import { ExitCode, UsageError } from "../errors.js";
import { findSources } from "../files/search.js";
import { colorsFor, hasColor } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import type { Frames } from "./analyse.js";
import { countFixed, markKnown, recordProblems } from "./baseline.js";
import { formatGithub } from "./formats/github.js";
import { formatJson } from "./formats/json.js";
import { formatText } from "./formats/text.js";
import { hasFindings } from "./formats/verdict.js";
import type { FileResult } from "./results.js";
import { summarize, type Report } from "./summary.js";
import { analyseAll, threadsFor } from "./threads.js";

type Flags = Arguments<"check">["values"];

const DEFAULT_BASELINE = "rote-baseline.json";
const MOST_JOBS = 64;

const FORMATS = {
  text: (report: Report): string => formatText(report, colorsFor(process.stdout)),
  json: formatJson,
  github: formatGithub,
};

export async function check({ values: flags, positionals }: Arguments<"check">): Promise<ExitCode> {
  const format = chooseFormat(flags);
  const jobs = chooseJobs(flags);
  const config = await findConfig(flags.config);
  const applyBaseline = await openBaseline(flags);
  const { files } = await findSources(positionals.length > 0 ? positionals : ["."], flags, config);

  const colored: Frames = hasColor(process.stdout) ? "color" : "plain";
  const frames = format === "text" && !flags.summary ? colored : "none";
  const found = await analyseAll(files, config, frames, jobs ?? threadsFor(files.length));

  const { results: marked, baseline } = applyBaseline(found);
  const results = flags.only ? keepCodes(marked, flags.only) : marked;
  const summary = summarize(results);
  process.stdout.write(FORMATS[format]({ results, summary, baseline }));
  return hasFindings(summary) ? ExitCode.Findings : ExitCode.Clean;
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

/** Reads the baseline now, so that a broken one fails before a long run and not after it. */
async function openBaseline(
  flags: Flags,
): Promise<(results: FileResult[]) => Omit<Report, "summary">> {
  const updated = flags["update-baseline"] === true;
  const path = flags.baseline ?? (updated ? DEFAULT_BASELINE : null);
  if (path === null) return (results) => ({ results, baseline: null });
  const { readBaseline, writeBaseline } = await import("./baseline-file.js");
  const stored = readBaseline(path, updated);
  const folder = dirname(path);
  return (results) => {
    const accepted = updated ? recordProblems(stored, results, folder) : stored;
    if (updated) writeBaseline(path, accepted);
    const baseline = { path, updated, fixed: countFixed(stored, results, folder) };
    return { results: markKnown(accepted, results, folder), baseline };
  };
}

function keepCodes(results: readonly FileResult[], codes: readonly string[]): FileResult[] {
  // A misspelt code would otherwise look like a clean result.
  const found = new Set(results.flatMap(({ problems }) => problems.map(({ code }) => code)));
  const absent = codes.filter((code) => !found.has(code));
  if (absent.length > 0 && found.size > 0) {
    process.stderr.write(
      `rote: no problem has the code ${absent.join(" or ")}. The codes found are ${[...found].join(", ")}.\n`,
    );
  }
  return results.map((result) => {
    return { ...result, problems: result.problems.filter(({ code }) => codes.includes(code)) };
  });
}
