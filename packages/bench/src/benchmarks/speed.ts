import type { CompilerName } from "../compilers.js";
import { loadCorpus } from "../inputs/corpus.js";
import { figure, ratio, table, type Report } from "../report.js";
import { Runner, type Input } from "../runner.js";
import { interleave, median } from "../sampling.js";

interface Heat {
  readonly title: string;
  /** The first is the base of the ratios. */
  readonly compilers: readonly CompilerName[];
  readonly input: Input;
  readonly warmPasses: number;
}

async function time({
  title,
  compilers,
  input,
  warmPasses,
}: Heat): Promise<{ text: string; warm: number[] }> {
  const runners = compilers.map((name) => new Runner(name, input));
  try {
    const costs = await interleave(runners, 1 + warmPasses, (runner) => runner.pass());
    const cold = costs.map(([first]) => first!.seconds);
    const warm = costs.map((own) => median(own.slice(1).map(({ seconds }) => seconds)));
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
    warmPasses: 5,
  });
  const maps = await time({
    title: "The second corpus",
    compilers: ["oxc", "Rote", "oxc, source maps", "Rote, source maps"],
    input: { corpus: "second", stride: 1 },
    warmPasses: 5,
  });
  const babel = await time({
    title: "A tenth of the main corpus",
    compilers: ["Babel peer", "Rote in Babel", "Babel alone"],
    input: { corpus: "main", stride: 10 },
    warmPasses: 2,
  });
  const [peer, ours, alone] = babel.warm as [number, number, number];
  const added = `Warm, Rote adds ${ratio(ours - alone, peer - alone)} the time to Babel that the peer adds.`;
  return { sections: { speed: [direct.text, maps.text, babel.text, added].join("\n\n") } };
}
