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
