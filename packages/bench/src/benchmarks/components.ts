import { bundleVariants, VARIANTS } from "../browser/bundle.js";
import { race } from "../browser/race.js";
import type { Scenario } from "../browser/scenarios.js";
import { withChromium } from "../browser/tab.js";
import { board, CARDS_ON_BOARD } from "../inputs/cards.js";
import { figure, ratio, table, type Report } from "../report.js";

const KINDS = [100, 300, 500, 700, 900];

export async function run(): Promise<Report> {
  const scripts = await bundleVariants(board(KINDS.at(-1)!));
  const scenarios = KINDS.map((kinds): Scenario => ({
    name: String(kinds),
    before: [{ on: "#kinds", type: String(kinds) }],
    action: () => ({ on: "#change" }),
    batch: 8,
  }));
  const times = await withChromium((browser) =>
    race(browser, scripts, scenarios, { pages: 1, samples: 9 }),
  );
  const rows = times.map((own, index) => [
    scenarios[index]!.name,
    ...own.map((time) => figure((1000 * time) / CARDS_ON_BOARD)),
    ratio(own[2]!, own[1]!),
  ]);
  const head = ["Distinct components", ...VARIANTS.map((name) => `${name}, µs`), "Rote / peer"];
  return { sections: { components: table(head, rows) } };
}
