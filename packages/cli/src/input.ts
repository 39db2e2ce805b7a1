import { resolve } from "node:path";
import { transform, type TransformOptions, type TransformResult } from "@rote/babel-adapter";
import { UsageError } from "./errors.js";
import { displayPath, inspect } from "./files/paths.js";
import { decodeText, readText } from "./files/text.js";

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

export function compileInput(
  input: Input,
  source: string,
  options: TransformOptions,
): TransformResult {
  // The user chose this file, so it counts even inside node_modules.
  const sources = options.sources ?? ((): boolean => true);
  return transform(source, { ...options, sources, filename: input.path });
}
