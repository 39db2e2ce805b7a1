import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { cache, home } from "./places.js";

export function installPeers(): void {
  const manifest = join(home, "peers/package.json");
  const installed = join(cache, "installed.json");
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(manifest))) return;
  console.error(`Installing the peers into ${cache}`);
  mkdirSync(cache, { recursive: true });
  copyFileSync(manifest, join(cache, "package.json"));
  const flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--loglevel=error"];
  execFileSync("npm", ["install", ...flags], {
    cwd: cache,
    stdio: ["ignore", "ignore", "inherit"],
  });
  copyFileSync(manifest, installed);
}

/** Bundles a script of `src/probes`, so that no TypeScript loader runs in the measured process. */
export function probe(name: string): string {
  const outfile = join(home, "dist", `${name}.js`);
  buildSync({
    entryPoints: [join(home, "src/probes", `${name}.ts`)],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  return outfile;
}

/** Writes a fresh folder of files, from which the peers can be imported, and returns its path. */
export function project(name: string, files: Iterable<readonly [string, string]>): string {
  const folder = join(cache, "projects", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [path, text] of [["package.json", "{}"], ...files]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
