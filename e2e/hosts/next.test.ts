import { rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { App, packed, tarball } from "../support/app.js";
import { checkHotReload, COMPILED, openPage, rendersIn } from "../support/shop.js";

const app = new App("next");
beforeAll(() =>
  app.install({
    ...packed("rote-compiler"),
    "babel-plugin-react-compiler": tarball("rote-compiler"),
  }),
);
beforeEach(() => rmSync(join(app.root, ".next"), { recursive: true, force: true }));

describe.each([
  ["Turbopack, with the alias", "--turbopack", "alias"],
  ["Turbopack, with the loader", "--turbopack", "turbopack"],
  ["webpack, with the alias", "--webpack", "alias"],
  ["webpack, with the plugin", "--webpack", "webpack"],
])("Next.js on %s", (_name, bundler, SETUP) => {
  test("builds, and leaves server components alone", async () => {
    await app.run(`next build ${bundler}`, { SETUP });
    const page = await openPage(await app.serve("next start --hostname 127.0.0.1", { SETUP }));
    expect(await rendersIn(page)).toEqual(COMPILED);
    await page.getByText("More").click();
    await page.getByText("from the action").waitFor();
    const colorOf = (text) => page.getByText(text).evaluate((p) => getComputedStyle(p).color);
    await expect.poll(() => colorOf("Fresh today")).toBe("rgb(0, 128, 0)");
    expect(await colorOf("Open today"), "styled-jsx keeps its scope").toBe("rgb(0, 0, 0)");
    const response = await fetch(new URL("api/card", page.url()));
    expect((await response.json()).bytes).toBeGreaterThan(0);
    expect(await page.locator("[data-banner]").getAttribute("data-banner")).not.toMatch(
      /\)\[\d+\]/,
    );
  });

  test("serves, and keeps state through a hot reload", async () => {
    const url = await app.serve(`next dev ${bundler} --hostname 127.0.0.1`, { SETUP });
    await checkHotReload(app, await openPage(url));
  });
});
