import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { rspack } from "@rspack/core";
import * as esbuild from "esbuild";
import * as rollup from "rollup";
import * as vite from "vite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import webpack from "webpack";
import {
  EXTERNAL,
  JSX_RULES,
  project,
  rote,
  withRollup,
  withRspack,
  withWebpack,
} from "./hosts.js";
import { CHANGING, compilations, edit, shownBy, WORDS } from "./words.js";

const watchingWebpack = (name, bundler) => (root) => {
  const watching = bundler({
    context: root,
    mode: "none",
    cache: true,
    entry: "./main.js",
    externals: EXTERNAL,
    output: { path: join(root, "out"), library: { type: "commonjs2" } },
    module: { rules: [{ test: /\.jsx$/, ...JSX_RULES[name] }] },
    plugins: [rote[name]()],
  }).watch({}, () => {});
  return () => promisify(watching.close).call(watching);
};

/** Each writes `out/main.js` whenever a file changes, and gives the function that stops it. */
const WATCHERS = {
  webpack: watchingWebpack("webpack", webpack),
  Rspack: watchingWebpack("rspack", rspack),
  Rollup(root) {
    const watcher = rollup.watch({
      input: join(root, "main.js"),
      external: EXTERNAL,
      jsx: "react-jsx",
      plugins: [rote.rollup({ summary: false })],
      output: { file: join(root, "out/main.js"), format: "cjs" },
    });
    return () => watcher.close();
  },
  async Vite(root) {
    const watcher = await vite.build({
      root,
      configFile: false,
      logLevel: "silent",
      oxc: { jsx: { development: false } },
      plugins: [rote.vite()],
      build: {
        watch: {},
        outDir: "out",
        lib: { entry: "main.js", formats: ["cjs"], fileName: () => "main.js" },
        rolldownOptions: { external: EXTERNAL },
      },
    });
    return () => watcher.close();
  },
  async esbuild(root) {
    const context = await esbuild.context({
      absWorkingDir: root,
      entryPoints: ["main.js"],
      outdir: "out",
      bundle: true,
      format: "cjs",
      jsx: "automatic",
      external: EXTERNAL,
      logLevel: "silent",
      plugins: [rote.esbuild()],
    });
    await context.watch();
    return () => context.dispose();
  },
};

test.each(Object.entries(WATCHERS))(
  "%s in watch mode compiles an importer again",
  async (_name, watch) => {
    const root = project(WORDS);
    onTestFinished(await watch(root));
    const shown = () => shownBy(readFileSync(join(root, "out/main.js"), "utf8"));
    await vi.waitFor(() => expect(shown()).toBe("Tea"), { timeout: 25_000 });
    // A watcher may start after its first output, so the edit is repeated.
    await vi.waitFor(
      () => {
        edit(root, "words.js", CHANGING);
        expect(shown()).toBe("Tea!");
      },
      { timeout: 25_000, interval: 500 },
    );
  },
);

const RESOLVE = { extensions: [".ts", ".js"] };

/** Each gives a function that builds with a new plugin, on the cache of the build before. */
const CACHES = {
  webpack: (root) => (options) =>
    withWebpack(root, options, {
      resolve: RESOLVE,
      cache: { type: "filesystem", cacheDirectory: join(root, "node_modules/.cache") },
    }),
  Rspack: (root) => (options) => {
    const storage = { type: "filesystem", directory: join(root, "node_modules/.cache") };
    return withRspack(root, options, { resolve: RESOLVE, cache: { type: "persistent", storage } });
  },
  Rollup(root) {
    let cache = "null";
    const extensions = {
      resolveId: (id) =>
        RESOLVE.extensions.map((extension) => join(root, id + extension)).find(existsSync),
    };
    return async (options) => {
      const plugins = [rote.rollup(options), extensions];
      const result = await withRollup(root, options, { plugins, cache: JSON.parse(cache) });
      cache = JSON.stringify(result.cache);
      return result;
    };
  },
};

describe.each(Object.entries(CACHES))("the persistent cache of %s", (_name, cached) => {
  test("keeps an importer until a file that it was concluded from changes", async () => {
    const root = project(WORDS);
    const build = cached(root);
    const { files, logger } = compilations();
    const run = async () => [shownBy((await build({ logger })).code), files.splice(0)];
    expect(await run()).toEqual(["Tea", ["Card.jsx"]]);
    expect(await run()).toEqual(["Tea", []]);
    edit(root, "words.js", CHANGING);
    expect(await run()).toEqual(["Tea!", ["Card.jsx"]]);
  });

  test("drops all importers when an import comes to name another file", async () => {
    const root = project({
      ...WORDS,
      "main.js": `${WORDS["main.js"]} export { Card as Twin } from "./Twin.jsx";`,
      "Twin.jsx": WORDS["Card.jsx"],
      "barrel.js": 'export * from "./words";',
    });
    const build = cached(root);
    const { files, logger } = compilations();
    await build({ logger });
    files.length = 0;
    edit(root, "words.ts", CHANGING);
    await build({ logger });
    expect(files.sort()).toEqual(["Card.jsx", "Twin.jsx"]);
  });
});
