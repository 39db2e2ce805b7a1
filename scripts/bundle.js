// Gathers the built packages into the root's dist, so that `rote-compiler` needs none of them.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.js";

const WHOLE = ["babel-adapter", "cli", "eslint-plugin", "hir", "runtime", "unplugin"];

/** The adapter holds these packages' code, and its declarations name them. */
const DECLARATIONS_ONLY = ["codegen", "program"];

const WORKSPACE_IMPORT = /(?<=\bfrom |\bimport |\b(?:import|require)\()(["'])@rote\/([\w-]+)\1/g;

function copy(name, isWanted) {
  const [from, to] = [join(root, "packages", name, "dist"), join(root, "dist", name)];
  mkdirSync(to, { recursive: true });
  for (const file of readdirSync(from).filter(isWanted)) {
    const entry = /\.c[jt]s$/.test(file) ? "index.cjs" : "index.js";
    const text = readFileSync(join(from, file), "utf8").replace(
      WORKSPACE_IMPORT,
      `"../$2/${entry}"`,
    );
    writeFileSync(join(to, file), text, { mode: statSync(join(from, file)).mode });
  }
}

rmSync(join(root, "dist"), { recursive: true, force: true });
for (const name of WHOLE) copy(name, () => true);
for (const name of DECLARATIONS_ONLY) copy(name, (file) => /\.d\.c?ts$/.test(file));
