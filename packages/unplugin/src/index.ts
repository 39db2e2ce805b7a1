export { default as esbuild } from "./esbuild.js";
export type { Options, Pattern } from "./options.js";
export type { EsbuildPlugin, RollupPlugin, WebpackPlugin } from "./plugins.js";
export { default as rollup } from "./rollup.js";
export { default as rspack } from "./rspack.js";
export { default as vite } from "./vite.js";
export { default as webpack } from "./webpack.js";
