// Drives the shop in Chromium, and tells compiled code by the rows that render again.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

/** After the counter is clicked, and after the second row is. */
export const COMPILED = { counter: [0, 0, 0], pick: [0, 1, 0] };
export const UNCOMPILED = { counter: [1, 1, 1], pick: [1, 1, 1] };

let browser;
afterAll(() => browser?.close());

/** The test fails on any error in the page that `expected` does not match. */
export async function openPage(url = "about:blank", expected = null) {
  browser ??= await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(40_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors.filter((text) => !expected?.test(text))).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function rendersIn(page) {
  const rows = page.locator("li[data-renders]");
  const counts = () => rows.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.renders)));
  const click = async (label, result) => {
    const before = await counts();
    await page.getByText(label).click();
    await page.getByText(result).waitFor();
    return (await counts()).map((count, row) => count - before[row]);
  };
  await rows.first().waitFor();
  return {
    counter: await click("Visits: 0", "Visits: 1"),
    pick: await click("Milk", "Picked Milk"),
  };
}

export async function rendersInBundle(content) {
  const page = await openPage();
  await page.setContent('<div id="root"></div>');
  await page.addScriptTag({ content });
  return rendersIn(page);
}

/** Clicks, edits two components, and expects the new output beside the old state. */
export async function checkHotReload(app, page) {
  expect(await rendersIn(page)).toEqual(COMPILED);
  const source = app.read("src/App.tsx");
  onTestFinished(() => app.write("src/App.tsx", source));
  // The new element changes the size of the cache, too.
  const edited = source.replace("<h1>Shop</h1>", "<h1>Market</h1><Row item={items[0]} />");
  app.write("src/App.tsx", edited.replace("`Picked", "`Chose"));
  await page.getByText("Market").waitFor();
  expect(await page.locator("main").textContent()).toBe("MarketTeaVisits: 1TeaChose MilkKäse");
}
