import type { CompilerName } from "../compilers.js";
import { loadCorpus } from "../inputs/corpus.js";
import { figure, ratio, table, type Report } from "../report.js";
import { Runner, type Input } from "../runner.js";
import { interleave, sum } from "../sampling.js";

interface Heat {
  readonly title: string;
  /** The first is the base of the ratios. */
  readonly compilers: readonly CompilerName[];
  readonly input: Input;
}

/** V8 optimises on other threads for many passes, but a slow compiler cannot be given that many. */
const WARM_PASSES = 10;
const WARM_SECONDS = 8;

async function time({ title, compilers, input }: Heat): Promise<{ text: string; warm: number[] }> {
  const runners = compilers.map((name) => new Runner(name, input));
  try {
    const times = runners.map((): number[] => []);
    await interleave([...runners.keys()], 1 + WARM_PASSES, async (index) => {
      const own = times[index]!;
      if (sum(own.slice(1)) < WARM_SECONDS) own.push((await runners[index]!.pass()).seconds);
    });
    const cold = times.map(([first]) => first!);
    const warm = times.map((own) => Math.min(...own.slice(1)));
    const rows = compilers.map((name, index) => [
      name,
      ...[warm, cold].flatMap((all) => [figure(all[index]!), ratio(all[index]!, all[0]!)]),
    ]);
    const files = figure(loadCorpus(input.corpus, input.stride).length);
    return {
      text: table([`${title}, ${files} files`, "Warm, s", "Ratio", "Cold, s", "Ratio"], rows),
      warm,
    };
  } finally {
    for (const runner of runners) await runner.close();
  }
}

export async function run(): Promise<Report> {
  const direct = await time({
    title: "The main corpus",
    compilers: ["oxc", "Rote", "@babel/parser alone"],
    input: { corpus: "main", stride: 1 },
  });
  const maps = await time({
    title: "The second corpus",
    compilers: ["oxc", "Rote", "oxc, source maps", "Rote, source maps"],
    input: { corpus: "second", stride: 1 },
  });
  const babel = await time({
    title: "A tenth of the main corpus",
    compilers: ["Babel peer", "Rote in Babel", "Babel alone"],
    input: { corpus: "main", stride: 10 },
  });
  const [peer, ours, alone] = babel.warm as [number, number, number];
  const added = `Warm, Rote adds ${ratio(ours - alone, peer - alone)} the time to Babel that the peer adds.`;
  return { sections: { speed: [direct.text, maps.text, babel.text, added].join("\n\n") } };
}
