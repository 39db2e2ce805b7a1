// Runs esbuild with the options in build.json, from before the compiler is loaded.
import { readFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { requireOwn, requirePeer } from "../places.js";

export interface BuildCost {
  readonly seconds: number;
  readonly peakMiB: number;
}

function oxc(): Plugin {
  const { transformSync } = requirePeer("oxc-transform-react");
  const options = { jsx: "preserve", reactCompiler: {} };
  return {
    name: "oxc",
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.[jt]sx?$/ }, ({ path }) => ({
        contents: transformSync(path, readFileSync(path, "utf8"), options).code,
        loader: "default",
      })),
  };
}

const ROUTES = {
  none: (): Plugin[] => [],
  oxc: (): Plugin[] => [oxc()],
  Rote: (): Plugin[] => [requireOwn("@rote/unplugin/esbuild")()],
};

export type Route = keyof typeof ROUTES;

const start = performance.now();
await build({
  ...JSON.parse(readFileSync("build.json", "utf8")),
  outdir: "out",
  write: false,
  loader: { ".js": "jsx" },
  logLevel: "silent",
  plugins: ROUTES[process.argv[2] as Route](),
});
const seconds = (performance.now() - start) / 1000;
const peakMiB = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ seconds, peakMiB } satisfies BuildCost));
