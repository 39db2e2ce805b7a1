import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import envPaths from "env-paths";

/** This package's folder, seen from `src` and from the bundled probes in `dist` alike. */
export const home = fileURLToPath(new URL("..", import.meta.url));
export const repository = join(home, "../..");

/** Holds the peers, the corpora and scratch projects. Compilers pass over `node_modules`. */
export const cache = envPaths("rote-bench", { suffix: "" }).cache;

/** Loads Rote's packages as they are built, which is what users run. */
export const requireOwn = createRequire(join(home, "package.json"));
export const requirePeer = createRequire(join(cache, "package.json"));

export const adapterFile = join(repository, "packages/babel-adapter/dist/index.cjs");

export function importPeer<Module>(name: string): Promise<Module> {
  return import(pathToFileURL(requirePeer.resolve(name)).href);
}
