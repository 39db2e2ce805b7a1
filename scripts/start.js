// Runs the `rote` CLI, after installing and building if that is needed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { install, pnpm, root } from "./workspace.js";

const packages = join(root, "packages");
const { bin } = JSON.parse(readFileSync(join(packages, "cli/package.json"), "utf8"));
const cli = join(packages, "cli", bin.rote);

function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function isBuilt() {
  const libraries = ["compiler", "babel-adapter"].map((name) =>
    join(packages, name, "dist/index.js"),
  );
  const built = Math.min(...[cli, ...libraries].map(modified));
  return readdirSync(packages)
    .map((name) => join(packages, name, "src"))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .every((file) => modified(file) < built);
}

install({ quiet: true });
if (!isBuilt()) pnpm(["run", "build:js"], { quiet: true });

// npm runs scripts in the package's folder; paths in the arguments are relative to the user's.
const { status } = spawnSync(process.execPath, [cli, ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
  stdio: "inherit",
});
process.exitCode = status ?? 1;
