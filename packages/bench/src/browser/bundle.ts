import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { COMPILERS } from "../compilers.js";
import { home, repository } from "../places.js";
import { project } from "../setup.js";

export const VARIANTS = ["Uncompiled", "Babel peer", "Rote"];

/** A production build of an app, with React and the harness, as one script. */
export async function bundle(app: string): Promise<string> {
  const harness = readFileSync(join(home, "apps/harness.jsx"), "utf8");
  const root = project("app", Object.entries({ "main.jsx": harness, "App.jsx": app }));
  const mode = process.env.NODE_ENV;
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: "error",
    resolve: {
      alias: { "@rote/runtime": join(repository, "packages/runtime/dist/index.js") },
      // The runtime would find the workspace's React, and the app has its own.
      dedupe: ["react"],
    },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: join(root, "main.jsx"), output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  // Vite sets it for the whole process, and the benchmarks that follow render with React's `act`.
  if (mode === undefined) delete process.env.NODE_ENV;
  return output[0].code;
}

/** In the order of `VARIANTS`. Rote shares its runtime, as it does in its bundler plugins. */
export async function bundleVariants(app: string): Promise<string[]> {
  const scripts = [await bundle(app)];
  for (const name of ["Babel peer", "Rote, shared runtime"] as const) {
    const { code, skipped } = COMPILERS[name]()(app, "App.jsx");
    if (skipped > 0) throw new Error(`${name} skips a function of the app, so the race is unfair.`);
    scripts.push(await bundle(code));
  }
  return scripts;
}
