// Runs each real bundler with the built plugin, as the loader and the runtime must be real files.
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { rspack } from "@rspack/core";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import * as vite from "vite";
import { onTestFinished, vi } from "vitest";
import webpack from "webpack";

export const require = createRequire(import.meta.url);
export const rote = require("../dist/index.cjs");

export const EXTERNAL = ["react", "react/compiler-runtime", "react/jsx-runtime", "server-only"];

/** A folder with these files and React, and with neither Rote nor its runtime. */
export function project(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "rote app é ")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  if (!("node_modules/react/package.json" in files)) {
    mkdirSync(join(root, "node_modules"), { recursive: true });
    symlinkSync(dirname(require.resolve("react")), join(root, "node_modules/react"), "junction");
  }
  return root;
}

export async function withRollup(root, options, config = {}) {
  vi.spyOn(process, "cwd").mockReturnValueOnce(root);
  const plugin = rote.rollup(options);
  const log = [];
  const bundle = await rollup({
    input: join(root, "main.js"),
    external: EXTERNAL,
    jsx: "react-jsx",
    plugins: [
      plugin,
      { resolveId: (id) => (id === "library" ? `${root}/node_modules/library/index.js` : null) },
    ],
    onLog: (_level, { message }) => log.push(message),
    ...config,
  });
  const [{ code, map }] = (await bundle.generate({ format: "cjs", sourcemap: true })).output;
  return { code, map, log: log.join("\n"), cache: bundle.cache };
}

export async function withVite(root, options, { build, ...config } = {}) {
  const log = [];
  const record = (message) => log.push(message);
  const [{ output }] = [
    await vite.build({
      root,
      configFile: false,
      mode: "production",
      oxc: { jsx: { development: false } },
      customLogger: { ...vite.createLogger("silent"), info: record, warn: record },
      plugins: [rote.vite(options)],
      build: {
        write: false,
        minify: false,
        sourcemap: true,
        lib: { entry: "main.js", formats: ["cjs"], fileName: "out" },
        rolldownOptions: { external: EXTERNAL },
        ...build,
      },
      ...config,
    }),
  ].flat();
  return { code: output[0].code, map: output[0].map, log: log.join("\n") };
}

export async function withEsbuild(root, options, config = {}) {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const { outputFiles, warnings } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["main.js"],
    outfile: "out.js",
    bundle: true,
    format: "cjs",
    jsx: "automatic",
    external: config.bundle === false ? [] : EXTERNAL,
    sourcemap: true,
    write: false,
    plugins: [rote.esbuild(options)],
    ...config,
  });
  const log = [...printed.mock.calls.splice(0), ...warnings.map(({ text }) => text)].join("\n");
  return { code: outputFiles[1].text, map: outputFiles[0].text, log };
}

function webpackLike(name, bundler, jsxRule) {
  return async (root, options, { rules = [], plugin = rote[name](options), ...config } = {}) => {
    const compiler = bundler({
      context: root,
      mode: "none",
      entry: "./main.js",
      devtool: "source-map",
      externals: EXTERNAL,
      output: { path: join(root, "out"), library: { type: "commonjs2" } },
      module: {
        rules: [{ test: /\.jsx$/, resourceQuery: { not: [/raw/] }, ...jsxRule }, ...rules],
      },
      plugins: [plugin],
      ...config,
    });
    const log = [];
    compiler.hooks.infrastructureLog.tap("test", (origin, _level, args) => {
      if (origin === "rote") log.push(...args);
      return true;
    });
    const stats = await promisify(compiler.run).call(compiler);
    const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
    await promisify(compiler.close).call(compiler);
    if (errors.length > 0) throw new Error(errors[0].message);
    const read = (file) => readFileSync(join(root, "out", file), "utf8");
    log.push(...warnings.map(({ message }) => message));
    return { code: read("main.js"), map: read("main.js.map"), log: log.join("\n") };
  };
}

const SWC = {
  jsc: {
    target: "es2022",
    parser: { syntax: "ecmascript", jsx: true },
    transform: { react: { runtime: "automatic" } },
  },
};

export const JSX_RULES = {
  rspack: { loader: "builtin:swc-loader", options: SWC },
  webpack: { loader: require.resolve("./jsx-loader.mjs") },
};

export const withRspack = webpackLike("rspack", rspack, JSX_RULES.rspack);
export const withWebpack = webpackLike("webpack", webpack, JSX_RULES.webpack);

export const HOSTS = Object.entries({
  Vite: withVite,
  Rollup: withRollup,
  webpack: withWebpack,
  Rspack: withRspack,
  esbuild: withEsbuild,
});

/** The exports of a CommonJS bundle. */
export function load(code) {
  const module = { exports: {} };
  const provide = (name) => (name === "server-only" ? {} : require(name));
  new Function("module", "exports", "require", code)(module, module.exports, provide);
  return module.exports;
}

/** A function that renders one instance of a component on real React, and gives its element. */
export function renderer(component) {
  const { createElement } = require("react");
  const { createRoot } = require("react-dom/client");
  const { JSDOM } = require("jsdom");
  globalThis.window ??= new JSDOM().window;
  let result;
  function Probe() {
    // With the arguments that React passes, which code for React 18 looks for.
    result = component({ title: "Tea" }, undefined);
    return null;
  }
  const root = createRoot(window.document.createElement("div"));
  return () => {
    require("react-dom").flushSync(() => root.render(createElement(Probe)));
    return result;
  };
}

/** Whether a component gives the same element in two renders. */
export function isCached(component) {
  const render = renderer(component);
  return render() === render();
}
