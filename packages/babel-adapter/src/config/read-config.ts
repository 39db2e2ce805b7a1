import { createRequire } from "node:module";
import { dirname, relative } from "node:path";
import {
  OptionError,
  resolveOptions,
  SourceError,
  transform,
  type PluginOptions,
} from "@rote/compiler";
import { describeError, FileError } from "../files/errors.js";
import { excludeMatcher } from "../files/globs.js";
import { parseJson } from "../files/json.js";
import { readText } from "../files/text.js";
import { library } from "../libraries.js";

/** What a `rote.config` file says. */
export interface Config {
  /** Null when there is no such file. */
  readonly path: string | null;
  readonly options: PluginOptions;
  /** Patterns, relative to the file. */
  readonly exclude: readonly string[];
  excludes(file: string): boolean;
}

/** Reads and checks a config file. Throws an `OptionError` that names the place of any fault. */
export function readConfig(path: string): Config {
  try {
    const text = readText(path);
    const contents = /\.[cm]?[jt]s$/.test(path) ? evaluate(path, text) : parseJson(text);
    if (typeof contents !== "object" || contents === null || Array.isArray(contents)) {
      throw new FileError("The file must hold an object of options, or export one as its default.");
    }
    const { exclude = [], ...options } = contents as PluginOptions & { exclude?: unknown };
    if (!Array.isArray(exclude) || !exclude.every((glob) => typeof glob === "string")) {
      throw new FileError('"exclude" must be a list of globs.');
    }
    resolveOptions(options);
    return { path, options, exclude, excludes: excludeMatcher(dirname(path), exclude) };
  } catch (error) {
    const { line, column, reason } = error as Partial<SourceError>;
    const isPlaced = error instanceof SourceError || error instanceof FileError;
    const place = [relative(".", path), ...(isPlaced ? [line, column] : [])].filter(Boolean);
    const cause = error instanceof SourceError ? reason : describeError(error);
    throw new OptionError(`${place.join(":")}: ${cause}`, { cause: error });
  }
}

/** Babel and ESLint cannot wait, and Node 20 can neither require every module nor run TypeScript. */
function evaluate(filename: string, text: string): unknown {
  // The loader's syntax errors do not say where, but the compiler's do.
  transform(text, { filename, noEmit: true, sources: () => true });
  delete createRequire(filename).cache[filename];
  const jiti = library("jiti").createJiti(filename, { interopDefault: false, moduleCache: false });
  const exports = jiti.evalModule(text, { filename }) as Record<string, unknown> | null;
  return exports?.__esModule ? exports.default : exports;
}
