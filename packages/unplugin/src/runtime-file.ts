import { dirname, isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The build puts a copy of the runtime beside the plugins, so that apps need not install it. */
export const RUNTIME_FILE = fileURLToPath(new URL("./runtime.js", import.meta.url));

/** A relative path is the same on every machine, and no list of external packages catches it. */
export function runtimePathFrom(file: string): string {
  const path = relative(dirname(file), RUNTIME_FILE);
  // On Windows, no relative path leads to another drive.
  return isAbsolute(path) ? path : `./${path.replaceAll(sep, "/")}`;
}
