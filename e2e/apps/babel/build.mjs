// Compiles src/App.tsx with one of the set-ups below, and bundles the app as out.js.
import { readFileSync } from "node:fs";
import { transformAsync } from "@babel/core";
import { build } from "esbuild";

const [PLUGIN, PRESET] = ["module:@rote/babel-adapter", "@rote/babel-adapter/preset"];
const react = ["@babel/preset-react", { runtime: "automatic", development: false }];
const env = ["@babel/preset-env", { targets: "ie 11", modules: "commonjs" }];
const [typescript, flow] = ["@babel/preset-typescript", "@babel/preset-flow"];
const commonjs = "@babel/plugin-transform-modules-commonjs";
const refresh = ["react-refresh/babel", { skipEnvCheck: true }];

const SETUPS = {
  plugin: { plugins: [PLUGIN], presets: [env, react, typescript] },
  "preset-first": { presets: [PRESET, env, react, typescript] },
  "preset-last": { presets: [typescript, react, env, PRESET] },
  "flow-plugin": { filename: "src/App.js", plugins: [PLUGIN], presets: [react, flow] },
  "flow-preset": { filename: "src/App.js", presets: [PRESET, env, flow, react] },
  "before-commonjs-and-refresh": {
    plugins: [PLUGIN, commonjs, refresh],
    presets: [react, typescript],
  },
  "after-commonjs-and-refresh": {
    plugins: [refresh, commonjs, PLUGIN],
    presets: [react, typescript],
  },
  "before-istanbul": { plugins: [PLUGIN, "istanbul"], presets: [env, react, typescript] },
  "after-istanbul": { plugins: ["istanbul", PLUGIN], presets: [env, react, typescript] },
  "preset-and-istanbul": { plugins: ["istanbul"], presets: [PRESET, react, typescript] },
  "shared-runtime": {
    plugins: [[PLUGIN, { sharedRuntime: true, target: "18" }]],
    presets: [env, react, typescript],
  },
  tarball: { babelrc: false, presets: ["rote-compiler/preset", react, typescript] },
  "without-rote": { presets: [react, typescript] },
};

const { code } = await transformAsync(readFileSync("src/App.tsx", "utf8"), {
  filename: "src/App.tsx",
  ...SETUPS[process.argv[2]],
});

const useOutput = {
  name: "use-output",
  setup: ({ onLoad }) => onLoad({ filter: /App\.tsx$/ }, () => ({ contents: code, loader: "js" })),
};
await build({
  entryPoints: ["src/main.js"],
  outfile: "out.js",
  bundle: true,
  plugins: [useOutput],
  banner: { js: "var $RefreshReg$ = () => {}, $RefreshSig$ = () => (type) => type;" },
});
