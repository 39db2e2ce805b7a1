import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadAdapter } from "../compilers.js";
import { repository, requireOwn } from "../places.js";
import { figure, table, type Report } from "../report.js";
import { runAlone } from "../runner.js";
import { sum } from "../sampling.js";
import { project } from "../setup.js";
import { V8Log, type Range } from "../v8-log.js";

interface Coverage {
  readonly result: readonly { url: string; functions: readonly { ranges: Range[] }[] }[];
}

const INPUT = { corpus: "main", stride: 1 } as const;

/** About ten runs for each function of the corpus. */
const HOT = 10_000;

/** The compiler's entry and its chunks. */
function compilerScripts(): string[] {
  loadAdapter();
  const dist = join(repository, "packages/compiler/dist");
  return Object.keys(requireOwn.cache).filter((path) => path.startsWith(dist));
}

async function readLogs(folder: string): Promise<V8Log[]> {
  const file = join(folder, "v8.log");
  const execArgv = ["--log-ic", "--log-deopt", "--no-logfile-per-isolate", `--logfile=${file}`];
  await runAlone("Rote", INPUT, 1, { execArgv, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const logs = compilerScripts().map((path) => new V8Log(path, readFileSync(path, "utf8")));
  for await (const record of (await open(file)).readLines()) {
    for (const log of logs) log.add(record);
  }
  rmSync(file);
  return logs;
}

async function readCoverage(folder: string): Promise<Coverage> {
  await runAlone("Rote", INPUT, 1, { env: { ...process.env, NODE_V8_COVERAGE: folder } });
  return JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]!), "utf8"));
}

function rangesOf({ result }: Coverage, path: string): Range[] {
  const script = result.find(({ url }) => url === pathToFileURL(path).href)!;
  return script.functions.flatMap(({ ranges }) => ranges);
}

export async function run(): Promise<Report> {
  const folder = project("v8", []);
  const logs = await readLogs(folder);
  const coverage = await readCoverage(folder);
  const sites = logs
    .flatMap((log) => {
      const ranges = rangesOf(coverage, log.path);
      return [...log.megamorphic.values()].map((site) => ({
        ...site,
        script: log.path,
        file: log.fileAt(site.line),
        runs: log.runsOf(site, ranges),
      }));
    })
    .sort((a, b) => b.runs - a.runs);
  const deoptimisations = logs.flatMap((log) =>
    log.deoptimisations.map((one) => ({ ...one, script: log.path, file: log.fileAt(one.line) })),
  );

  const details = join(folder, "sites.json");
  writeFileSync(details, JSON.stringify({ sites, deoptimisations }, null, 1));
  console.error(`Each site and deoptimisation is in ${details}\n`);

  const packageOf = ({ file }: { file: string }): string => /^(@[^/]+\/)?[^/]*/.exec(file)![0];
  const rows = [...new Set([...sites, ...deoptimisations].map(packageOf))].map((name) => {
    const own = sites.filter((site) => packageOf(site) === name);
    const hot = own.filter(({ runs }) => runs >= HOT);
    return [
      name,
      figure(own.length),
      figure(hot.length),
      figure(sum(own.map(({ runs }) => runs)) / 1000),
      [...new Set(hot.map(({ key }) => `\`${key}\``))].slice(0, 4).join(" "),
      figure(deoptimisations.filter((one) => packageOf(one) === name).length),
    ];
  });
  const head = [
    "Package",
    "Megamorphic sites",
    "Hot ones",
    "Thousands of runs",
    "Hottest keys",
    "Deoptimisations",
  ];
  return { sections: { v8: table(head, rows) } };
}
