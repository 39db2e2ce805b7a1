import { chromium, type Browser, type CDPSession, type Page } from "playwright-core";
import which from "which";
import type { Action } from "./scenarios.js";

export async function withChromium<Result>(
  use: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const executablePath = process.env.CHROMIUM ?? which.sync("chromium");
  const browser = await chromium.launch({ executablePath });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** A page in a process of its own, with the meters of its main thread. */
export class Tab {
  private readonly errors: Error[] = [];

  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {
    page.on("pageerror", (error) => this.errors.push(error));
  }

  static async open(browser: Browser, script = ""): Promise<Tab> {
    const page = await browser.newPage();
    const tab = new Tab(page, await page.context().newCDPSession(page));
    // The thread's own clock stands still while other processes have the core.
    await tab.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    await tab.devtools.send("Runtime.evaluate", { expression: script });
    return tab;
  }

  /** The CPU milliseconds that the main thread spends in scripts, or in all tasks, meanwhile. */
  async time(
    metric: "ScriptDuration" | "TaskDuration",
    action: () => Promise<unknown>,
  ): Promise<number> {
    const read = async (): Promise<number> => {
      const { metrics } = await this.devtools.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === metric)!.value * 1000;
    };
    const start = await read();
    await action();
    if (this.errors.length > 0) throw this.errors[0];
    return (await read()) - start;
  }

  /** Script time per action. */
  async perform(actions: readonly Action[]): Promise<number> {
    const call = `perform(${JSON.stringify(actions)})`;
    return (await this.time("ScriptDuration", () => this.page.evaluate(call))) / actions.length;
  }

  mount(): Promise<number> {
    return this.perform([{ on: "mount" }]);
  }

  async heapBytes(): Promise<number> {
    await this.devtools.send("HeapProfiler.collectGarbage");
    return (await this.devtools.send("Runtime.getHeapUsage")).usedSize;
  }
}
