import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { context } from "esbuild";
import { Tab, withChromium } from "../browser/tab.js";
import { cards, LINES_PER_CARD } from "../inputs/cards.js";
import { repository } from "../places.js";
import { figure, table, type Report } from "../report.js";
import { median } from "../sampling.js";

const KEYS = 15;

async function typeIn(tab: Tab, lines: number): Promise<string[]> {
  const { page } = tab;
  const shows = (text: string): Promise<unknown> =>
    page.waitForFunction(
      `document.querySelector("[role=tabpanel]").textContent.includes("${text}")`,
    );
  const editor = page.getByLabel("Source");
  await editor.press("ControlOrMeta+a");
  await page.keyboard.insertText(`let typed_\n${cards(Math.ceil(lines / LINES_PER_CARD))}`);
  await editor.press("ControlOrMeta+Home");
  await editor.press("End");
  await shows("Card0");

  const waits: number[] = [];
  const busy = await tab.time("TaskDuration", async () => {
    while (waits.length < KEYS) {
      const start = performance.now();
      await page.keyboard.press("x");
      await shows(`typed_${"x".repeat(waits.length + 1)}`);
      waits.push(performance.now() - start);
    }
  });
  return [`${figure(lines)} lines`, figure(median(waits)), figure(busy / KEYS)];
}

export async function run(): Promise<Report> {
  const cwd = join(repository, "packages/playground");
  // tsx hands this package's tsconfig on to child processes, by a relative path.
  const env = { ...process.env, TSX_TSCONFIG_PATH: undefined };
  execFileSync("npm", ["run", "--silent", "site"], { cwd, env });
  const server = await context({});
  try {
    const { port } = await server.serve({
      host: "127.0.0.1",
      port: 0,
      servedir: join(cwd, "dist"),
    });
    const rows = await withChromium(async (browser) => {
      const tab = await Tab.open(browser);
      await tab.page.goto(`http://127.0.0.1:${port}/`);
      return [await typeIn(tab, 50), await typeIn(tab, 1000)];
    });
    const head = ["Per key, ms", "Until the output shows it", "The page's thread is busy"];
    return { sections: { playground: table(head, rows) } };
  } finally {
    await server.dispose();
  }
}
