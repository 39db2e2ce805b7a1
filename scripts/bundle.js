// Builds `rote-compiler` from the packages' sources, so that it needs none of them.
import { rmSync } from "node:fs";
import { isAbsolute } from "node:path";
import { FixDtsDefaultCjsExportsPlugin } from "fix-dts-default-cjs-exports/rollup";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { build } from "tsup";
import {
  cliOptions,
  compilerOptions,
  isCommonJs,
  ownLocation,
  pluginOptions,
} from "./build-options.js";
import { bundledLicenses } from "./bundled-licenses.js";

// Each entry's name in dist, and its source within packages.
const COMPILER = {
  index: "babel-adapter/src/index",
  passes: "compiler/src/passes",
  hir: "hir/src/index",
  knowledge: "knowledge/src/index",
};
const PLUGINS = {
  vite: "unplugin/src/vite",
  rollup: "unplugin/src/rollup",
  webpack: "unplugin/src/webpack",
  rspack: "unplugin/src/rspack",
  esbuild: "unplugin/src/esbuild",
  loader: "unplugin/src/loader",
  "eslint-plugin": "eslint-plugin/src/index",
};
// The bundler plugins hand runtime.js to apps as one file, so it can share no chunk.
const UNSPLIT = { preset: "babel-adapter/src/preset", runtime: "runtime/src/index" };
const COMMANDS = { rote: "cli/src/rote", worker: "cli/src/check/worker" };

const pathsOf = (entries, folder, extension) =>
  Object.fromEntries(
    Object.entries(entries).map(([name, path]) => [name, `${folder}/${path}${extension}`]),
  );

/** The tools load the compiler from the main entry, and hold no copy of it. */
const mainEntry = {
  name: "main-entry",
  setup(build) {
    const path = isCommonJs(build) ? "./index.cjs" : "./index.js";
    build.onResolve({ filter: /^@rote\/babel-adapter$/ }, () => ({ path, external: true }));
  },
};

const licenses = bundledLicenses();

const buildCode = (entries, { esbuildPlugins = [], ...options }) =>
  build({
    config: false,
    entry: pathsOf(entries, "packages", ".ts"),
    format: ["esm", "cjs"],
    target: "es2022",
    silent: true,
    ...options,
    esbuildPlugins: [...esbuildPlugins, mainEntry, licenses],
  });

/** One graph for all entries, so that each type is declared once and `Facts` can be extended. */
async function buildDeclarations() {
  const bundle = await rollup({
    input: pathsOf({ ...COMPILER, ...PLUGINS, ...UNSPLIT }, ".types", ".d.ts"),
    external: (id) => !isAbsolute(id) && !id.startsWith(".") && !id.startsWith("@rote/"),
    // It warns of each type that an entry mentions and does not export, such as a plugin's `Options`.
    onwarn: (warning, warn) => warning.plugin === "dts" || warn(warning),
    plugins: [dts({ compilerOptions: { paths: { "@rote/*": ["./.types/*/src/index.d.ts"] } } })],
  });
  const write = (extension, plugins) =>
    bundle.write({
      dir: "dist",
      entryFileNames: `[name]${extension}`,
      chunkFileNames: `types-[hash]${extension}`,
      plugins,
    });
  const matcher = ({ isEntry, name }) => isEntry && name in PLUGINS;
  await write(".d.ts", []);
  await write(".d.cts", [FixDtsDefaultCjsExportsPlugin({ matcher })]);
}

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  buildCode(
    { ...COMPILER, browser: "babel-adapter/src/browser" },
    { ...compilerOptions, ...ownLocation },
  ),
  buildCode(PLUGINS, pluginOptions),
  buildCode(UNSPLIT, { splitting: false }),
  buildCode(COMMANDS, cliOptions),
  buildDeclarations(),
]);
