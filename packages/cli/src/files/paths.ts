import { statSync, type Stats } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { describeError } from "@rote/babel-adapter";
import { UsageError } from "../errors.js";

/** A relative path with forward slashes, which reads the same on every system. */
export function portablePath(from: string, path: string): string {
  return relative(from, path).replaceAll(sep, "/");
}

/** How reports name a file. */
export function displayPath(path: string): string {
  return portablePath(process.cwd(), path) || ".";
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** What is at a path that the user gave, or undefined if nothing is. */
export function inspect(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw new UsageError(`${path}: ${describeError(error)}.`);
  }
}

/** An order that no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
