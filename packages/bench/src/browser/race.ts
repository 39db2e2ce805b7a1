import type { Browser } from "playwright-core";
import { interleave, median } from "../sampling.js";
import type { Scenario } from "./scenarios.js";
import { Tab } from "./tab.js";

export interface Effort {
  /** How often all of it is repeated on fresh pages. */
  readonly pages: number;
  /** Per scenario and page, after one that warms up. */
  readonly samples: number;
}

async function checkAlike(tabs: readonly Tab[]): Promise<void> {
  const screens = await Promise.all(tabs.map(({ page }) => page.content()));
  if (new Set(screens).size > 1) throw new Error("The builds of one app show different pages.");
}

async function sample(
  tab: Tab,
  { before, action, batch }: Scenario,
  round: number,
): Promise<number> {
  if (before !== undefined) await tab.perform(before);
  return tab.perform(Array.from({ length: batch }, (_, index) => action(round * batch + index)));
}

/** Plays the scenarios on builds of one app in turn. Returns median times by scenario and build. */
export async function race(
  browser: Browser,
  scripts: readonly string[],
  scenarios: readonly Scenario[],
  { pages, samples }: Effort,
): Promise<number[][]> {
  const times = scenarios.map(() => scripts.map((): number[] => []));
  for (let page = 0; page < pages; page++) {
    const tabs = await Promise.all(scripts.map((script) => Tab.open(browser, script)));
    for (const tab of tabs) await tab.mount();
    for (const [index, scenario] of scenarios.entries()) {
      const taken = await interleave(tabs, 1 + samples, (tab, round) =>
        sample(tab, scenario, round),
      );
      taken.forEach((own, build) => times[index]![build]!.push(...own.slice(1)));
    }
    await checkAlike(tabs);
    for (const tab of tabs) await tab.page.close();
  }
  return times.map((byBuild) => byBuild.map(median));
}

/** The first render on a fresh page: its median script time and the heap that it keeps, by build. */
export async function raceMounts(
  browser: Browser,
  scripts: readonly string[],
  pages: number,
): Promise<{ times: number[]; heaps: number[] }> {
  const mounts = await interleave(scripts, pages, async (script) => {
    const tab = await Tab.open(browser, script);
    const before = await tab.heapBytes();
    const time = await tab.mount();
    const heap = (await tab.heapBytes()) - before;
    await tab.page.close();
    return { time, heap };
  });
  return {
    times: mounts.map((own) => median(own.map(({ time }) => time))),
    heaps: mounts.map((own) => median(own.map(({ heap }) => heap))),
  };
}
