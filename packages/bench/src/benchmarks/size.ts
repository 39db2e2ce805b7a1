import { COMPILERS } from "../compilers.js";
import { loadCorpus } from "../inputs/corpus.js";
import { growths, sizeOf } from "../minify.js";
import { figure, table, type Report } from "../report.js";
import { sum } from "../sampling.js";

const CACHE_HOOK_CALL = /= (?:_(?:own|keep)\d*\()?_c\d*\b/g;

function measure(corpus: "main" | "second"): string {
  const files = loadCorpus(corpus);
  const before = sizeOf(files.map(({ source, filename }) => [source, filename]));
  const rows = (["oxc", "Rote", "Rote, shared runtime"] as const).map((name) => {
    const compile = COMPILERS[name]();
    const outputs = files.map(({ source, filename }) => compile(source, filename));
    return [
      name,
      figure(sum(outputs.map(({ compiled }) => compiled))),
      figure(sum(outputs.map(({ skipped }) => skipped))),
      figure(sum(outputs.map(({ code }) => code.match(CACHE_HOOK_CALL)?.length ?? 0))),
      ...growths(sizeOf(outputs.map(({ code }, index) => [code, files[index]!.filename])), before),
    ];
  });
  const title = `The ${corpus} corpus, ${figure(files.length)} files`;
  return table([title, "Compiled", "Skipped", "With a cache", "Minified", "Gzipped"], rows);
}

export function run(): Report {
  return { sections: { size: `${measure("main")}\n\n${measure("second")}` } };
}
