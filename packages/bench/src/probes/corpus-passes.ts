// Compiles a corpus once for each message from the parent, and answers with what that cost.
import { COMPILERS, type Compile, type CompilerName } from "../compilers.js";
import { loadCorpus, type CorpusName } from "../inputs/corpus.js";
import type { Cost } from "../runner.js";

const [name, corpus, stride] = process.argv.slice(2);
const files = loadCorpus(corpus as CorpusName, Number(stride));
let compile: Compile | undefined;
let passes = 0;
let peakMiB = 0;

process.on("message", () => {
  // No cache can answer for a text that it has not seen.
  const suffix = `\n// ${process.pid} ${passes++}\n`;
  const start = process.cpuUsage();
  compile ??= COMPILERS[name as CompilerName]();
  for (const [index, { source, filename }] of files.entries()) {
    compile(source + suffix, filename);
    // `maxRSS` would start at the parent's size, which a fork inherits.
    if (index % 16 === 0) peakMiB = Math.max(peakMiB, process.memoryUsage.rss() / 2 ** 20);
  }
  const { user, system } = process.cpuUsage(start);
  globalThis.gc?.();
  const heapMiB = process.memoryUsage().heapUsed / 2 ** 20;
  process.send!({ seconds: (user + system) / 1e6, peakMiB, heapMiB } satisfies Cost);
});
