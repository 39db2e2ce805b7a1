import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import type { Files } from "./inputs/graphs.js";
import type { BuildCost, Route } from "./probes/build.js";
import { figure, ratio } from "./report.js";
import { ask, withCache } from "./runner.js";
import { median } from "./sampling.js";
import { project } from "./setup.js";

const EDITED_ONE_IN = 100;

export interface Subject {
  readonly files: Files;
  /** The paths from which some are edited. */
  readonly sources: readonly string[];
  readonly options: BuildOptions;
}

export const BUILD_COLUMNS = [
  "esbuild alone, s",
  "oxc adds, s",
  "Rote adds to a first build, s",
  "To a later one, s",
  "Rote's peak, MiB",
];

/** In a folder that no cache has seen: with no compiler, with oxc, with Rote, and with Rote after some edits. */
function buildInTurn({ files, sources, options }: Subject): BuildCost[] {
  const cwd = project("build", [...files, ["build.json", JSON.stringify(options)]]);
  const build = (route: Route): BuildCost => withCache(() => ask("build", [route], cwd));
  const costs = [build("none"), build("oxc"), build("Rote")];
  for (let index = 0; index < sources.length; index += EDITED_ONE_IN)
    appendFileSync(join(cwd, sources[index]!), "\nexport const isEdited = true;\n");
  return [...costs, build("Rote")];
}

/** A row for `BUILD_COLUMNS`, from the medians. */
export function buildRow(subject: Subject, rounds: number): string[] {
  const runs = Array.from({ length: rounds }, () => buildInTurn(subject));
  const middle = (index: number, part: keyof BuildCost): number =>
    median(runs.map((costs) => costs[index]![part]));
  const alone = middle(0, "seconds");
  const added = (index: number): number => middle(index, "seconds") - alone;
  const own = [2, 3].map((index) => `${figure(added(index))} (${ratio(added(index), added(1))})`);
  return [figure(alone), figure(added(1)), ...own, figure(middle(2, "peakMiB"))];
}
