import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundleVariants, VARIANTS } from "../browser/bundle.js";
import { chart, type Group } from "../browser/chart.js";
import { race, raceMounts } from "../browser/race.js";
import { SCENARIOS } from "../browser/scenarios.js";
import { withChromium } from "../browser/tab.js";
import { home } from "../places.js";
import { figure, ratio, table, type Report } from "../report.js";

function compare(title: string, groups: readonly Group[]): string {
  return table(
    [title, ...VARIANTS, "Rote / peer"],
    groups.map(({ name, values }) => [name, ...values.map(figure), ratio(values[2]!, values[1]!)]),
  );
}

export function run(): Promise<Report> {
  return withChromium(async (browser) => {
    const updates: Group[] = [];
    const mounts: Group[] = [];
    const sizes: Group[] = [];
    for (const [app, scenarios] of Object.entries(SCENARIOS)) {
      const scripts = await bundleVariants(readFileSync(join(home, `apps/${app}.jsx`), "utf8"));
      const times = await race(browser, scripts, scenarios, { pages: 2, samples: 4 });
      updates.push(...scenarios.map(({ name }, index) => ({ name, values: times[index]! })));
      const mounted = await raceMounts(browser, scripts, 7);
      mounts.push({ name: `Mount the ${app}`, values: mounted.times });
      sizes.push(
        { name: `Heap of the ${app}, KiB`, values: mounted.heaps.map((bytes) => bytes / 1024) },
        {
          name: `Bundle of the ${app}, bytes`,
          values: scripts.map((script) => Buffer.byteLength(script)),
        },
        { name: "The same, gzipped", values: scripts.map((script) => gzipSync(script).length) },
      );
    }
    const timed = [...updates, ...mounts];
    const title = `Script time in Chromium ${parseInt(browser.version())}, ms`;
    return {
      sections: { browser: compare(title, timed), "browser-sizes": compare("Size", sizes) },
      images: { "browser.svg": chart(`${title} (shorter is better)`, VARIANTS, timed) },
    };
  });
}
