import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { firstDifference, randomProgram, render, type Trace } from "@rote/testkit";
import { COMPILERS, inBabel } from "../compilers.js";
import { countingWork } from "../count-work.js";
import { repository } from "../places.js";
import { figure, ratio, table, type Report } from "../report.js";
import { sum } from "../sampling.js";

const LISTS = ["selected-row", "todos", "filtered-groups"];
const SEEDS = 100;
const FILENAME = "program.tsx";
const COUNTER = `import { tally as tallyWork } from "probes";
function countWork() { tallyWork("work"); }`;

const compilers = [COMPILERS.oxc(), COMPILERS["Rote, shared runtime"]()];
const instrument = inBabel(countingWork);

function play(code: string): Promise<Trace> {
  return render(`${instrument(code, FILENAME).code}\n${COUNTER}`);
}

/** Uncompiled, with oxc and with Rote; null unless oxc compiles all of it, and rightly. */
async function workOf(source: string): Promise<number[] | null> {
  const [peer, ours] = compilers.map((compile) => compile(source, FILENAME));
  if (peer!.skipped > 0) return null;
  const traces = [await play(source), await play(peer!.code), await play(ours!.code)] as const;
  const difference = firstDifference(traces[0], traces[2]);
  if (difference !== null)
    throw new Error(`Rote changes what a program does:\n${difference}\n${source}`);
  return firstDifference(traces[0], traces[1]) === null
    ? traces.map(({ counts }) => counts.work ?? 0)
    : null;
}

/** The work of each program that counts, by its name. */
async function worksOf(
  sources: Iterable<readonly [string, string]>,
): Promise<Map<string, number[]>> {
  const works = new Map<string, number[]>();
  for (const [name, source] of sources) {
    const work = await workOf(source);
    if (work !== null) works.set(name, work);
  }
  return works;
}

function row(name: string, work: readonly number[]): string[] {
  if (work[0] === 0) throw new Error(`No work was counted for: ${name}.`);
  return [name, ...work.map(figure), ratio(work[2]!, work[1]!)];
}

function totalRow(name: string, works: ReadonlyMap<string, number[]>): string[] {
  const totals = [0, 1, 2].map((index) => sum([...works.values()].map((work) => work[index]!)));
  return row(`${works.size} ${name}`, totals);
}

function fixturesIn(folder: string): [name: string, source: string][] {
  const path = join(repository, "fixtures", folder);
  return readdirSync(path)
    .filter((file) => file.endsWith(".jsx"))
    .map((file) => [basename(file, ".jsx"), readFileSync(join(path, file), "utf8")]);
}

export async function run(): Promise<Report> {
  const screens = await worksOf(fixturesIn("screens"));
  const lists = await worksOf(fixturesIn("lists").filter(([name]) => LISTS.includes(name)));
  const programs = await worksOf(
    Array.from({ length: SEEDS }, (_, seed) => [`${seed}`, randomProgram(seed).source] as const),
  );
  const columns = ["Uncompiled", "oxc", "Rote", "Rote / oxc"];
  const totals = table(
    ["Programs", ...columns],
    [
      totalRow("ordinary screens", screens),
      totalRow("lists", lists),
      totalRow("random programs", programs),
    ],
  );
  const each = table(
    ["Screen", ...columns],
    [...screens].map(([name, work]) => row(name, work)),
  );
  return { sections: { work: `${totals}\n\n${each}` } };
}
