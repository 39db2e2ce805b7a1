// Builds a hook with the bundler that is named, and prints the bundle.
const { readFileSync } = require("node:fs");

const host = process.argv[2];
const [bundler, rote] = [require(host), require(`rote-compiler/${host}`)];
const [input, plugins] = [require.resolve("./hook.js"), [rote()]];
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
