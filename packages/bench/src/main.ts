import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { repository } from "./places.js";
import { fillIn, type Report } from "./report.js";
import { installPeers } from "./setup.js";

/** Each is a module of `benchmarks` that exports `run`. */
const BENCHMARKS: Readonly<Record<string, string>> = {
  browser:
    "three apps and six ordinary screens in Chromium: script time, mounting, heap and bundle size",
  components: "time per render with 100 to 900 distinct components",
  guards: "three forms of guard, for size and time",
  work: "allocations and calls in re-renders of ordinary screens, lists and random programs",
  size: "functions compiled and bytes added in real libraries",
  speed: "compile time, cold and warm, with and without source maps",
  build: "the time that a first and a later build gain, in real libraries",
  projects: "the same, with a deep chain, a long cycle and a barrel, in up to 20,000 files",
  passes: "the time of each pass",
  scaling: "time and output as one component grows tenfold",
  memory: "peak memory, and bytes per instruction and per function",
  v8: "megamorphic sites and deoptimisations",
  cli: "rote compile and rote check",
  eslint: "rule time",
  vite: "a build and a hot update",
  playground: "typing in a file of 1,000 lines",
};

const USAGE = `Usage: npm run bench -- [names] [--write]

Runs the named benchmarks, or all. --write also puts the results into docs/performance.md.

${Object.entries(BENCHMARKS)
  .map(([name, about]) => `  ${name.padEnd(12)}${about}`)
  .join("\n")}`;

function machine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `Measured on ${availableParallelism()} cores of ${cpus()[0]?.model} with ${memory} GiB, on Node ${process.versions.node}.`;
}

async function write({ sections, images = {} }: Report): Promise<void> {
  const filepath = join(repository, "docs/performance.md");
  let page = readFileSync(filepath, "utf8");
  for (const [name, content] of Object.entries({ machine: machine(), ...sections })) {
    page = fillIn(page, name, content);
  }
  writeFileSync(filepath, await format(page, { ...(await resolveConfig(filepath)), filepath }));
  for (const [name, svg] of Object.entries(images)) {
    writeFileSync(join(repository, "docs/images", name), svg);
  }
}

const { values, positionals } = parseArgs({ allowPositionals: true, strict: false });
const unknown = [
  ...positionals.filter((name) => !Object.hasOwn(BENCHMARKS, name)),
  ...Object.keys(values).filter((flag) => flag !== "write" && flag !== "help"),
];
if (unknown.length > 0) {
  console.error(`There is no benchmark or option "${unknown[0]}".\n\n${USAGE}`);
  process.exit(2);
}
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}

// Those that measure the cache turn it on again.
process.env.ROTE_CACHE = "0";
installPeers();
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  console.log(`\n## ${name}: ${BENCHMARKS[name]}\n`);
  const start = performance.now();
  try {
    const { run } = (await import(`./benchmarks/${name}.js`)) as {
      run(): Report | Promise<Report>;
    };
    const report = await run();
    console.log(Object.values(report.sections).join("\n\n"));
    if (values.write) await write(report);
  } catch (error) {
    // The others are still worth having.
    console.error(error);
    process.exitCode = 1;
  }
  console.error(`\n(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
