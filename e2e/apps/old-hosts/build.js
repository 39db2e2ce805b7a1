// Builds a hook with the bundler that is named, and prints the bundle.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
const host = process.argv[2];
const [bundler, rote] = [load(host), load(`rote-compiler/${host}`)];
const [input, plugins] = [load.resolve("./hook.js"), [rote()]];
const external = ["react", "react/compiler-runtime"];
const BUILDS = {
  rollup: async () => (await bundler.rollup({ input, external, plugins })).write({ dir: "dist" }),
  vite: () =>
    bundler.build({ plugins, build: { lib: { entry: input, formats: ["es"], fileName: "hook" } } }),
  esbuild: () => bundler.build({ entryPoints: [input], outdir: "dist", plugins }),
  webpack: async () => bundler({ entry: input, plugins }),
};
BUILDS[host]().then(() =>
  console.log(host === "webpack" ? "" : readFileSync("dist/hook.js", "utf8")),
);
