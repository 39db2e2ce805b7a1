import { expect, test } from "vitest";
import { examples } from "../src/examples.js";
import { button, open, page, PHONE, tab, text } from "./page.js";

const LOOPS = { files: examples[3].files, functionIndex: 1, tab: "Graph" };

const textSize = () =>
  page
    .locator(".block text")
    .first()
    .evaluate((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);

test("has text of 12 pixels on a phone, zooms, and gives a block's facts on a tap", async () => {
  await open(LOOPS, PHONE);
  expect(await textSize()).toBeCloseTo(12, 1);
  await button("Zoom in").tap();
  await expect.poll(textSize).toBeCloseTo(15, 1);
  await button("Fit").tap();
  await expect
    .poll(() => page.locator(".flow").evaluate((flow) => flow.scrollWidth - flow.clientWidth))
    .toBe(0);
  await page.locator(".block").first().tap();
  await text(page.locator(".facts")).toMatch(/^bb0/);
});

test("draws no edge through a block", async () => {
  await open(LOOPS);
  await page.locator(".block").first().waitFor();
  const crossed = await page.locator(".flow figure").evaluate((figure) => {
    const points = [...figure.querySelectorAll("polyline")].flatMap((edge) =>
      Array.from({ length: edge.getTotalLength() }, (_, along) =>
        edge.getPointAtLength(along).matrixTransform(edge.getScreenCTM()),
      ),
    );
    return [...figure.querySelectorAll("rect")].filter((block) => {
      const { left, right, top, bottom } = block.getBoundingClientRect();
      return points.some(
        ({ x, y }) => x > left + 2 && x < right - 2 && y > top + 2 && y < bottom - 2,
      );
    }).length;
  });
  expect(crossed).toBe(0);
});

test("never calls a small graph too large on the way from the IR", async () => {
  await open({ ...LOOPS, tab: "IR" });
  await page.getByLabel("IR after the pass").waitFor();
  await page.getByRole("tabpanel").evaluate((panel) => {
    const look = () => (window.saidTooMany ||= panel.textContent.includes("too many"));
    new MutationObserver(look).observe(panel, { subtree: true, childList: true });
  });
  await tab("Graph");
  await page.locator(".block").first().waitFor();
  expect(await page.evaluate("saidTooMany")).toBe(false);
});
