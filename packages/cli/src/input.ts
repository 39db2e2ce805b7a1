import { dirname, resolve } from "node:path";
import {
  configFor,
  decodeText,
  optionsFor,
  readText,
  transform,
  type PluginOptions,
  type TransformOptions,
  type TransformResult,
} from "@rote/babel-adapter";
import { UsageError } from "./errors.js";
import { displayPath, inspect } from "./files/paths.js";

/** Source text that is read when it is needed. */
export interface Input {
  /** Absolute. */
  readonly path: string;
  /** What reports call it. */
  readonly name: string;
  read(): string;
}

export function fileInput(path: string): Input {
  return { path, name: displayPath(path), read: () => readText(path) };
}

/** One file, or standard input for `-`. Null if the path is a folder, a glob or missing. */
export async function singleInput(
  path: string,
  stdinName: string | undefined,
): Promise<Input | null> {
  if (path !== "-") {
    if (stdinName !== undefined) throw new UsageError("--filename is for standard input only.");
    return inspect(path)?.isDirectory() === false ? fileInput(resolve(path)) : null;
  }
  const { buffer } = await import("node:stream/consumers");
  const bytes = await buffer(process.stdin);
  const name = stdinName ?? "stdin";
  return { path: resolve(name), name, read: () => decodeText(bytes) };
}

/** The options with which a build would compile the input. `configFile` is the value of `--config`. */
export function optionsOf({ path }: Input, configFile: string | undefined): PluginOptions {
  // The user chose this file, so it counts even inside node_modules, and even if it is excluded.
  const { sources } = configFor(dirname(path), { configFile }).options;
  return { ...optionsFor(path, { configFile }), sources: sources ?? ((): boolean => true) };
}

export function compileInput(
  input: Input,
  source: string,
  options: TransformOptions,
): TransformResult {
  return transform(source, { ...options, filename: input.path });
}
