// Changesets versions only the packages within the workspace. The root follows them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.js";

const read = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

const manifest = { ...read("."), version: read("packages/babel-adapter").version };
writeFileSync(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
