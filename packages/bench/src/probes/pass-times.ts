// Prints the warm milliseconds of each part of `transform` over the main corpus.
import type { Pass } from "@rote/babel-adapter";
import { COMPILERS, loadAdapter, rote, type Compile } from "../compilers.js";
import { loadCorpus } from "../inputs/corpus.js";
import { median, milliseconds, sum } from "../sampling.js";

const WARM_UP = 3;
const ROUNDS = 5;

const { defaultPipeline, definePipeline } = loadAdapter();
const { passes } = defaultPipeline;
const files = loadCorpus("main");
const spent = passes.map(() => 0);
const timed = passes.map((pass, index): Pass => ({
  ...pass,
  run(unit): ReturnType<Pass["run"]> {
    const start = performance.now();
    const facts = pass.run(unit);
    spent[index]! += performance.now() - start;
    return facts;
  },
}));
const compile = rote({ pipeline: definePipeline(timed) });
const parse = COMPILERS["@babel/parser alone"]();

function overCorpus(action: Compile): number {
  return milliseconds(() => files.forEach(({ source, filename }) => action(source, filename)));
}

const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => {
  spent.fill(0);
  const [parsing, total] = [overCorpus(parse), overCorpus(compile)];
  return [parsing, total - parsing - sum(spent), ...spent];
}).slice(WARM_UP);

const names = [
  "Parsing",
  "Choosing functions, printing and the rest",
  ...passes.map(({ name }) => `\`${name}\``),
];
const times = names.map((name, index) => [name, median(rounds.map((round) => round[index]!))]);
console.log(JSON.stringify(times));
