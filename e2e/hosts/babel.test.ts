import { beforeAll, describe, expect, test } from "vitest";
import { App, packed } from "../support/app.js";
import { COMPILED, rendersInBundle, UNCOMPILED } from "../support/shop.js";

const BABEL = [
  "core",
  "preset-env",
  "preset-react",
  "preset-typescript",
  "preset-flow",
  "plugin-transform-modules-commonjs",
];

describe.each(["7", "8"])("Babel %s", (major) => {
  const app = new App("babel");
  const babel = Object.fromEntries(BABEL.map((name) => [`@babel/${name}`, major]));
  beforeAll(() => app.install({ ...babel, ...packed("@rote/babel-adapter", "@rote/runtime") }));

  async function rendersWith(setup) {
    await app.run(`node build.mjs ${setup}`);
    return rendersInBundle(app.read("out.js"));
  }

  test.each([
    "plugin",
    "preset-first",
    "preset-last",
    "flow-plugin",
    "flow-preset",
    "before-commonjs-and-refresh",
    "after-commonjs-and-refresh",
    "before-istanbul",
    "after-istanbul",
    "preset-and-istanbul",
    "shared-runtime",
  ])("%s", async (setup) => {
    expect(await rendersWith(setup)).toEqual(COMPILED);
  });

  test("without Rote, every row renders", async () => {
    expect(await rendersWith("without-rote")).toEqual(UNCOMPILED);
  });
});

test("the preset needs no option and no other package on React 18", async () => {
  const babel = Object.fromEntries(BABEL.map((name) => [`@babel/${name}`, "7"]));
  const react = { react: "18", "react-dom": "18" };
  const app = await new App("babel").install({ ...babel, ...react, ...packed("rote-compiler") });
  await app.run("node build.mjs tarball");
  expect(await rendersInBundle(app.read("out.js"))).toEqual(COMPILED);

  await expect(app.run("rote doctor")).rejects.toThrow("does not run Rote");
  app.write(".babelrc", '{ "presets": ["rote-compiler/preset"] }');
  expect(await app.run("rote doctor")).toContain("Rote is set up");

  app.write("rote.config.ts", 'export default { exclude: ["src/App.tsx"] satisfies string[] };');
  await app.run("node build.mjs tarball");
  expect(await rendersInBundle(app.read("out.js"))).toEqual(UNCOMPILED);
});
