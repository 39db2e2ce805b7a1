import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createServer } from "vite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CARD, cachedIn } from "./cards.js";
import {
  load,
  project,
  require,
  rote,
  withEsbuild,
  withRollup,
  withRspack,
  withVite,
  withWebpack,
} from "./hosts.js";
import { edit } from "./words.js";

const FILES = { "main.js": 'export { Card } from "./Card.jsx";', "Card.jsx": CARD };
const WEBPACKS = Object.entries({ webpack: withWebpack, Rspack: withRspack });

describe("server components stay as written", () => {
  const conditions = ["react-server"];

  test.each([
    ["Vite", withVite, { resolve: { conditions } }],
    ["esbuild", withEsbuild, { conditions }],
    ...WEBPACKS.flatMap(([name, build]) => [
      [name, build, { resolve: { conditionNames: conditions } }],
      ...["rsc", "action-browser", "api-node", "middleware", "ssr"].map((layer) => [
        `the layer ${layer} of ${name}`,
        build,
        { entry: { main: { import: "./main.js", layer } } },
      ]),
    ]),
  ])("in %s", async (_name, build, config) => {
    expect(cachedIn((await build(project(FILES), {}, config)).code)).toEqual([]);
  });
});

describe("a library comes to need no other package", () => {
  const external = (id) => /^[@a-z]/.test(id);

  test.each([
    ["Rollup", withRollup, { external }],
    ["Vite", withVite, { build: { rolldownOptions: { external } } }],
    ["esbuild", withEsbuild, { packages: "external" }],
    ["esbuild, unbundled", withEsbuild, { bundle: false, entryPoints: ["Card.jsx"] }],
  ])("with %s", async (_name, build, config) => {
    expect(cachedIn((await build(project(FILES), {}, config)).code)).toEqual(["Card"]);
  });
});

describe("a script that is imported as text stays as written", () => {
  const raw = { rules: [{ resourceQuery: /raw/, type: "asset/source" }] };

  test.each([
    ["Vite", withVite, '"./Card.jsx?raw"', {}],
    ["esbuild", withEsbuild, '"./Card.jsx" with { type: "text" }', {}],
    ["esbuild's text loader", withEsbuild, '"./Card.jsx"', { loader: { ".jsx": "text" } }],
    ...WEBPACKS.map(([name, build]) => [name, build, '"./Card.jsx?raw"', raw]),
  ])("in %s", async (_name, build, specifier, config) => {
    const root = project({ ...FILES, "main.js": `export { default as text } from ${specifier};` });
    expect(load((await build(root, {}, config)).code).text).toBe(CARD);
  });
});

test("syntax that only a later plugin knows draws a warning", async () => {
  const root = project({ ...FILES, "Card.jsx": `${CARD}§` });
  const plugins = [
    { name: "later", transform: (code) => ({ code: code.replace("§", ""), map: null }) },
    rote.rollup(),
  ];
  const { code, log } = await withRollup(root, {}, { plugins });
  expect(log).toMatch(/Rote cannot parse it: .*Card\.jsx:4:1/);
  expect(cachedIn(code)).toEqual([]);
});

test.each(WEBPACKS)("the loader works alone in %s", async (_name, build) => {
  const rules = [{ test: /\.jsx$/, loader: require.resolve("../dist/loader.cjs") }];
  const { code } = await build(project(FILES), {}, { rules, plugin: false });
  expect(cachedIn(code)).toEqual(["Card"]);
});

test("Vite's server caches for the browser, and not for HTML", async () => {
  vi.stubEnv("VITEST", undefined);
  onTestFinished(() => vi.unstubAllEnvs());
  const server = await createServer({
    root: project(FILES),
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    // With this target nothing is pre-bundled, which would write files while the test ends.
    optimizeDeps: { noDiscovery: true },
    plugins: [rote.vite({ target: "18" })],
  });
  onTestFinished(() => server.close());
  const { client, ssr } = server.environments;
  expect((await client.transformRequest("/Card.jsx")).code).toContain("rote-runtime");
  expect((await ssr.transformRequest("/Card.jsx")).code).not.toContain("rote-runtime");
});

test.each(["vite", "rollup", "webpack", "esbuild", "loader"])(
  "the %s entry loads where there is a global `document`",
  (name) => {
    const script = `globalThis.document = { baseURI: "about:blank" };
      console.log(typeof require(process.argv[1]))`;
    const args = ["-e", script, require.resolve(`../dist/${name}.cjs`)];
    expect(execFileSync(process.execPath, args, { encoding: "utf8", env: {} })).toBe("function\n");
  },
);

describe("a cache answers only for the same options", () => {
  async function checkCache(build) {
    const root = project(FILES);
    let compilations = 0;
    const logger = { logEvent: () => compilations++ };
    const run = async (options) => {
      const { code, log } = await build(root, { ...options, logger });
      return [cachedIn(code), compilations, /Compiled 1 of 1/.test(log)];
    };
    expect(await run({ exclude: /Card/ })).toEqual([[], 0, false]);
    expect(await run({})).toEqual([["Card"], 1, true]);
    expect(await run({})).toEqual([["Card"], 1, true]);
    expect(await run({ compilationMode: "annotation" })).toEqual([[], 1, false]);
    const configFile = join(root, "options.json");
    edit(root, "options.json", "{}");
    expect((await run({ configFile }))[0]).toEqual(["Card"]);
    edit(root, "options.json", '{ "compilationMode": "annotation" }');
    expect((await run({ configFile }))[0]).toEqual([]);
  }

  test("in Rollup", () => {
    let cache;
    return checkCache(async (root, options) => {
      const result = await withRollup(root, options, { cache });
      cache = result.cache;
      return result;
    });
  });

  test("in webpack", () =>
    checkCache((root, options) =>
      withWebpack(root, options, {
        cache: { type: "filesystem", cacheDirectory: join(root, "cache") },
      }),
    ));

  test("in Rspack", () =>
    checkCache((root, options) => {
      const storage = { type: "filesystem", directory: join(root, "cache") };
      return withRspack(root, options, { cache: { type: "persistent", storage } });
    }));
});
