import { beforeAll, expect, test } from "vitest";
import { App, NEEDS_NEWER_NODE, packed } from "../support/app.js";
import { checkInvalidation } from "../support/caches.js";
import { COMPILED, openPage, rendersInBundle, UNCOMPILED } from "../support/shop.js";

const app = new App("bundlers");
const rollup = NEEDS_NEWER_NODE ? "4" : "5";
beforeAll(() => app.install({ ...packed("@rote/unplugin", "@rote/babel-adapter"), rollup }));

test.each([
  [`Rollup ${rollup}`, "rollup --config"],
  ["esbuild", "node esbuild.js"],
  ["webpack", "webpack --config-name plugin"],
  ["Rspack", "rspack build"],
])("%s", async (_name, command) => {
  expect(await app.run(command)).toContain("Compiled 2 of 2 components and hooks in 1 file.");
  expect(await rendersInBundle(app.read("dist/main.js"))).toEqual(COMPILED);
});

test.each([
  ["webpack", "webpack --config-name plugin"],
  ["babel-loader", "webpack --config-name babel-loader"],
  ["Rspack", "rspack build"],
])("the cache of %s", (_name, command) =>
  checkInvalidation(app, "@rote/compiler", async (env) => {
    await app.run(command, env);
    return (await rendersInBundle(app.read("dist/main.js"))).pick;
  }),
);

test.each([
  ["preserve", COMPILED],
  // Its `jsx()` calls are cached, but a list's items get no caches of their own.
  ["react-jsx", { ...UNCOMPILED, counter: COMPILED.counter }],
])('@rollup/plugin-typescript, with "jsx": "%s"', async (TS_JSX, expected) => {
  expect(await app.run("rollup --config", { TS_JSX })).toContain("Compiled 2 of 2");
  expect(await rendersInBundle(app.read("dist/main.js"))).toEqual(expected);
});

test("a linked package's built CommonJS keeps working", async () => {
  await app.run("node linked/build.js");
  const page = await openPage();
  await page.setContent('<div id="root"></div>');
  await page.addScriptTag({ content: app.read("dist/linked.js") });
  await page.getByText("Tea 0").click();
  await page.getByText("Tea 1").waitFor();
});
