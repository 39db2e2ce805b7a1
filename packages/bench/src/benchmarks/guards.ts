import { bundle } from "../browser/bundle.js";
import { race } from "../browser/race.js";
import type { Scenario } from "../browser/scenarios.js";
import { withChromium } from "../browser/tab.js";
import { rote } from "../compilers.js";
import { checkPerArity, inlineComparisons, rewriteGuards, withChecks } from "../guard-forms.js";
import { board, CARDS_ON_BOARD } from "../inputs/cards.js";
import { loadCorpus } from "../inputs/corpus.js";
import { growths, sizeOf, toJavaScript } from "../minify.js";
import { figure, table, type Report } from "../report.js";

const FORMS: Readonly<Record<string, (code: string) => string>> = {
  "Inline comparisons": (code) => rewriteGuards(code, inlineComparisons),
  "A check per arity": (code) => rewriteGuards(code, checkPerArity),
  "`slotFor`, as Rote emits": (code) => rewriteGuards(code),
};

const SCENARIOS = ["same", "change"].map((name): Scenario => ({
  name,
  action: () => ({ on: `#${name}` }),
  batch: 10,
}));

export async function run(): Promise<Report> {
  const compile = rote({ sharedRuntime: true });
  const files = loadCorpus("main", 5);
  const before = sizeOf(files.map(({ source, filename }) => [source, filename]));
  const outputs = files.map(({ source, filename }) =>
    toJavaScript(compile(source, filename).code, filename),
  );
  const app = compile(board(100), "App.jsx").code;

  const scripts: string[] = [];
  for (const rewrite of Object.values(FORMS))
    scripts.push(await bundle(withChecks(rewrite(app), "inline")));
  if (new Set(scripts).size < scripts.length) throw new Error("No guard was rewritten.");
  const times = await withChromium((browser) =>
    race(browser, scripts, SCENARIOS, { pages: 2, samples: 10 }),
  );

  const rows = Object.entries(FORMS).map(([name, rewrite], form) => [
    name,
    ...growths(sizeOf(outputs.map((code) => [withChecks(rewrite(code), "imported"), ""])), before),
    ...times.map((own) => figure((1000 * own[form]!) / CARDS_ON_BOARD)),
  ]);
  const head = ["Form", "Minified", "Gzipped", "No input changed, µs", "One changed, µs"];
  return { sections: { guards: table(head, rows) } };
}
