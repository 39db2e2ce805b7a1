import { analyze, findTrusted, printable, version, type TrustedUse } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { reportFailure } from "../failure.js";
import { compareText, displayPath } from "../files/paths.js";
import { findSources } from "../files/search.js";
import { fileInput, optionsOf } from "../input.js";
import { print } from "../output.js";
import { inspectionOptions } from "../status.js";
import { colorsFor, count, formatNumber, type Colors } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import { placeOf } from "./analyse.js";

type Flags = Arguments<"check">["values"];

/** The others are about problems, of which this lists none. */
const FLAGS = ["trusted", "json", "format", "exclude", "no-gitignore", "config"];

interface TrustedFunction extends Pick<TrustedUse, "name" | "kind"> {
  readonly places: { path: string; line: number; column: number }[];
}

interface TrustedPackage {
  /** As it is imported; null for the globals. */
  readonly source: string | null;
  readonly uses: number;
  readonly functions: readonly TrustedFunction[];
}

type Tally = Map<string | null, Map<string, TrustedFunction>>;

/** Adds a file's uses, and gives whether it could be analysed. */
function addFile(tally: Tally, file: string, configFile: string | undefined): boolean {
  const input = fileInput(file);
  const options = inspectionOptions(optionsOf(input, configFile));
  const compilationMode = options.compilationMode ?? "infer";
  try {
    // Under `verify`, a helper's summary says which packages it calls.
    const units = analyze(input.read(), {
      ...options,
      compilationMode,
      verify: true,
      filename: file,
    });
    for (const { source, name, kind, span } of units.flatMap(findTrusted)) {
      const functions = tally.get(source) ?? tally.set(source, new Map()).get(source)!;
      if (!functions.has(name)) functions.set(name, { name, kind, places: [] });
      const { line, column } = placeOf(span);
      functions.get(name)!.places.push({ path: input.name, line, column });
    }
    return true;
  } catch (error) {
    reportFailure(input.name, error);
    return false;
  }
}

function commonestFirst(tally: Tally): TrustedPackage[] {
  return Array.from(tally, ([source, byName]): TrustedPackage => {
    const functions = [...byName.values()].sort(
      (a, b) => b.places.length - a.places.length || compareText(a.name, b.name),
    );
    return { source, uses: functions.reduce((sum, fn) => sum + fn.places.length, 0), functions };
  }).sort((a, b) => b.uses - a.uses || compareText(a.source ?? "", b.source ?? ""));
}

function formatText(packages: readonly TrustedPackage[], files: number, colors: Colors): string {
  const width = formatNumber(packages[0]?.uses ?? 0).length;
  const figure = (uses: number): string => formatNumber(uses).padStart(width);
  const sections = packages.map(({ source, uses, functions }) => {
    const rows = functions.map(({ name, kind, places }) => {
      const { path, line } = places[0]!;
      const label = printable(kind === "component" ? `<${name}>` : name);
      const place = printable(`${places.length > 1 ? "first " : ""}at ${path}:${line}`);
      return `  ${figure(places.length)}  ${label}  ${colors.dim(place)}`;
    });
    return [`${figure(uses)}  ${colors.bold(printable(source ?? "(globals)"))}`, ...rows].join(
      "\n",
    );
  });
  const total = packages.reduce((sum, { uses }) => sum + uses, 0);
  const verdict =
    total === 0
      ? `Rote takes nothing on trust in ${count(files, "file")}.`
      : `In ${count(files, "file")}, Rote trusts ${count(total, "call or element", "calls and elements")} to give the same result for the same arguments.
"rote verify -- npm test" checks the calls. A description makes any of them run in each render.`;
  return `${[...sections, verdict].join("\n\n")}\n`;
}

/** `rote check --trusted`. */
export function listTrusted(paths: readonly string[], flags: Flags, format: string): ExitCode {
  const other =
    format === "github" ? "format github" : Object.keys(flags).find((key) => !FLAGS.includes(key));
  if (other !== undefined) throw new UsageError(`--trusted does not go with --${other}.`);
  const { files, unreadable } = findSources(paths.length > 0 ? paths : ["."], flags);
  const tally: Tally = new Map();
  const analysed = files.filter((file) => addFile(tally, file, flags.config)).length;
  for (const { path, error } of unreadable) reportFailure(displayPath(path), error);
  const packages = commonestFirst(tally);
  print(
    format === "json"
      ? `${JSON.stringify({ version: 1, roteVersion: version, packages }, null, 2)}\n`
      : formatText(packages, analysed, colorsFor(process.stdout)),
  );
  return analysed < files.length + unreadable.length ? ExitCode.Findings : ExitCode.Clean;
}
