import { beforeAll, expect, onTestFinished, test } from "vitest";
import { App, NEEDS_NEWER_NODE, packed } from "../support/app.js";
import { checkInvalidation } from "../support/caches.js";
import { COMPILED, openPage, rendersInBundle } from "../support/shop.js";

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
  { TS_JSX: "preserve" },
  { TS_JSX: "react-jsx" },
  { TS_JSX: "react-jsx", ROTE_FIRST: "1" },
])("@rollup/plugin-typescript, with %j", async (env) => {
  expect(await app.run("rollup --config", env)).toContain("Compiled 2 of 2");
  expect(await rendersInBundle(app.read("dist/main.js"))).toEqual(COMPILED);
});

test.each(["checks", "transpiles"])("ts-loader, where it %s", async (mode) => {
  expect(await app.run(`webpack --config-name ts-loader-${mode}`)).toContain("Compiled 2 of 2");
  expect(await rendersInBundle(app.read("dist/main.js"))).toEqual(COMPILED);
});

test("ts-loader declares the source's types, and still reports its errors", async () => {
  const source = app.read("src/App.tsx");
  onTestFinished(() => app.write("src/App.tsx", source));
  const hook = "export function usePair(n: number) { return [n, useState(n > 1)[0]] as const; }";
  app.write("src/App.tsx", source + hook);
  await app.run("webpack --config-name ts-loader-checks");
  expect(app.read("dist/App.d.ts")).toContain("usePair(n: number): readonly [number, boolean]");

  app.write("src/App.tsx", source + hook.replace("n > 1", "n.length"));
  await expect(app.run("webpack --config-name ts-loader-checks")).rejects.toThrow("TS2339");
});

test("a linked package's built CommonJS keeps working", async () => {
  await app.run("node linked/build.js");
  const page = await openPage();
  await page.setContent('<div id="root"></div>');
  await page.addScriptTag({ content: app.read("dist/linked.js") });
  await page.getByText("Tea 0").click();
  await page.getByText("Tea 1").waitFor();
});
