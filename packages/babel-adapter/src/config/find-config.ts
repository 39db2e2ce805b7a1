import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { any as findUp } from "empathic/find";
import { takeSnapshot, type Snapshot } from "../files/snapshot.js";
import { byFolder } from "./by-folder.js";
import { readConfig, type Config } from "./read-config.js";

const NAMES = ["json", "js", "mjs", "cjs", "ts", "mts", "cts"].map((end) => `rote.config.${end}`);

const IN_PACKAGE = /(?<=[\\/])node_modules(?:[\\/].*)?$/s;

const nearestPath = byFolder((cwd) => findUp(NAMES, { cwd }));

const loaded = new Map<string, { snapshot: Snapshot; config: Config }>();

/** The config in a file, which is read again when its text changes. Throws an `OptionError`. */
export function loadConfig(path: string): Config {
  const last = loaded.get(path);
  const snapshot = takeSnapshot(path, last?.snapshot);
  const config = last?.snapshot.text === snapshot.text ? last.config : readConfig(path);
  loaded.set(path, { snapshot, config });
  return config;
}

/** The config in this folder, or else the nearest above it. Throws an `OptionError`. */
export function findConfig(folder: string): Config | null {
  // A config is code, and one that an installed package ships is not the project's to run.
  const path = nearestPath(resolve(resolve(folder).replace(IN_PACKAGE, "")));
  return path !== undefined && existsSync(path) ? loadConfig(path) : null;
}
