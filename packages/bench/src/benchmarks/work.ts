import { readFileSync } from "node:fs";
import { join } from "node:path";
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

async function row(name: string, sources: readonly string[]): Promise<string[]> {
  const works: number[][] = [];
  for (const source of sources) {
    const work = await workOf(source);
    if (work !== null) works.push(work);
  }
  const totals = [0, 1, 2].map((index) => sum(works.map((work) => work[index]!)));
  if (totals[0] === 0) throw new Error("The programs did not render.");
  return [`${works.length} ${name}`, ...totals.map(figure), ratio(totals[2]!, totals[1]!)];
}

export async function run(): Promise<Report> {
  const lists = LISTS.map((name) =>
    readFileSync(join(repository, `fixtures/lists/${name}.jsx`), "utf8"),
  );
  const programs = Array.from({ length: SEEDS }, (_, seed) => randomProgram(seed).source);
  const rows = [await row("lists", lists), await row("random programs", programs)];
  return {
    sections: { work: table(["Programs", "Uncompiled", "oxc", "Rote", "Rote / oxc"], rows) },
  };
}
