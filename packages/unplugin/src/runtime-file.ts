import { createRequire } from "node:module";
import { dirname, isAbsolute, relative, sep } from "node:path";

/** The build puts a copy of the runtime beside the plugins, so that apps need not install it. */
export const RUNTIME_FILE: string = createRequire(import.meta.url).resolve("./runtime.js");

/** A relative path is the same on every machine, and no list of external packages catches it. */
export function runtimePathFrom(file: string): string {
  const path = relative(dirname(file), RUNTIME_FILE);
  // On Windows, no relative path leads to another drive.
  return isAbsolute(path) ? path : `./${path.replaceAll(sep, "/")}`;
}
