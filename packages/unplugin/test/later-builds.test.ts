import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { HOSTS, project, require, withEsbuild, withVite } from "./hosts.js";
import { cardFrom, CHANGING, compilations, edit, PURE, shownBy, WORDS } from "./words.js";

const { flushCache } = require("@rote/babel-adapter");

beforeEach(() => {
  vi.stubEnv("CACHE_DIR", "");
  return () => vi.unstubAllEnvs();
});

/** When each entry of the cache was written. */
function stamps(root) {
  flushCache();
  const folder = join(root, "node_modules/.cache/rote");
  return readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mtimeMs]);
}

describe.each(HOSTS)("a later build with %s", (_name, build) => {
  test("gives the same code, summary and events with no compiling, until an import changes", async () => {
    const root = project({ ...WORDS, "package.json": "{}" });
    const { files, logger } = compilations();
    const first = await build(root, { logger });
    const written = stamps(root);
    const second = await build(root, { logger });
    expect([second.code, String(second.map)]).toEqual([first.code, String(first.map)]);
    expect(files).toEqual(["Card.jsx", "Card.jsx"]);
    expect(second.log).toContain("Compiled 1 of 1");
    expect(stamps(root)).toEqual(written);
    edit(root, "words.js", CHANGING);
    expect(shownBy((await build(root, { logger })).code)).toBe("Tea!");
  });
});

test.each([
  ["Vite", (root, path) => withVite(root, {}, { resolve: { alias: { words: path } } })],
  ["esbuild", (root, path) => withEsbuild(root, {}, { alias: { words: path } })],
])("%s's aliases cost a later build nothing, and may change", async (_name, build) => {
  const root = project({
    "package.json": "{}",
    "main.js": 'export { Card } from "./Card.jsx"; export { shout } from "words";',
    "Card.jsx": cardFrom("words"),
    "pure.js": PURE,
    "changing.js": CHANGING,
  });
  const first = await build(root, join(root, "pure.js"));
  const written = stamps(root);
  expect((await build(root, join(root, "pure.js"))).code).toBe(first.code);
  expect(stamps(root)).toEqual(written);
  expect(shownBy((await build(root, join(root, "changing.js"))).code)).toBe("Tea!");
});
