import { expect, test } from "vitest";
import { labels, open, page, run, SIDES, stage, text } from "./page.js";

const settings = () => text(page.locator(".settings"));
const setOptions = (json) => page.getByLabel("Options as JSON").fill(json);
const SOURCE = "export const A = ({ a }) => <b>{a}</b>;";

test.each([
  ['{ "targte": "18" }', "Did you mean `target`?"],
  ['{ "enableFire": true }', "Did you mean `environment.enableFire`?"],
  ['{ "environment": { "target": "18" } }', "unknown option `environment.target`"],
])("points out the option in %s, each time", async (json, message) => {
  await open({ source: SOURCE, tab: "Settings" });
  for (let round = 0; round < 2; round++) {
    await setOptions(json);
    await settings().toContain(message);
    await text(page.getByLabel("Problems")).toContain(message);
    await setOptions("{}");
    await settings().not.toContain(message);
  }
});

test("shades and counts nothing as cached in lint mode", async () => {
  await open({ source: SOURCE, tab: "Settings" });
  await expect.poll(labels).toEqual(["a"]);
  await page.getByLabel("outputMode").selectOption("lint");
  await text(page.getByRole("status")).toContain("Checked: 1 of 1 · Lint mode caches nothing");
  await expect.poll(() => page.locator(".editor :is(.chip, .value)").count()).toBe(0);
});

test.each([
  ['{"target":{"toString":1}}', "`target` must be one of"],
  ['{"environment":"on"}', "`environment` must be an object"],
  ["[]", "The options must be an object"],
])("names what is wrong with %s", async (json, message) => {
  await open({ source: SOURCE, tab: "Settings" });
  await setOptions(json);
  await settings().toContain(message);
});

test.each(["memo", "forwardRef"])("previews a named export of %s", async (wrapper) => {
  const source = `import { createContext, ${wrapper} } from "react";
    export const Theme = createContext(0);
    export const A = ${wrapper}(() => <b>wrapped</b>);`;
  await open({ source, tab: "Preview" });
  await run();
  for (const name of SIDES) await text(stage(name).locator("b")).toBe("wrapped");
});
