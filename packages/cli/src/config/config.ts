import { dirname, resolve } from "node:path";
import type { PluginOptions } from "@rote/babel-adapter";
import { any as findUp } from "empathic/find";

const CONFIG_NAMES = ["json", "js", "mjs", "cjs"].map((extension) => `rote.config.${extension}`);

export interface Config {
  /** Null when there is no config file. */
  readonly path: string | null;
  /** What the paths in it are relative to. */
  readonly folder: string;
  readonly exclude: readonly string[];
  readonly compiler: PluginOptions;
}

/** The config that `--config` names, or else the nearest one. */
export function findConfig(flag: string | undefined): Promise<Config> {
  return loadConfig(flag === undefined ? (findUp(CONFIG_NAMES) ?? null) : resolve(flag));
}

export async function loadConfig(path: string | null): Promise<Config> {
  if (path === null) return { path, folder: process.cwd(), exclude: [], compiler: {} };
  const { readConfigFile } = await import("./file.js");
  return { path, folder: dirname(path), ...(await readConfigFile(path)) };
}
