import { pathToFileURL } from "node:url";
import { resolveOptions, transform, type PluginOptions } from "@rote/babel-adapter";
import * as v from "valibot";
import { fileUsageError } from "../failure.js";
import { checkShape, parseJson } from "../files/json.js";
import { displayPath } from "../files/paths.js";
import { readText } from "../files/text.js";
import type { Config } from "./config.js";

const GLOBS = "must be a list of globs";

const CONFIG = v.pipe(
  v.custom<object>(
    (value) => typeof value === "object" && value !== null && !Array.isArray(value),
    "must hold an object of options, or export one as its default",
  ),
  v.looseObject({ exclude: v.optional(v.array(v.string(GLOBS), GLOBS), []) }),
);

/** Reads and checks a config file. Every key but `exclude` is an option of the compiler. */
export async function readConfigFile(path: string): Promise<Pick<Config, "exclude" | "compiler">> {
  try {
    const text = readText(path);
    const contents = /\.[cm]?[jt]s$/.test(path) ? await importDefault(path, text) : parseJson(text);
    const { exclude, ...compiler } = checkShape(CONFIG, contents);
    resolveOptions(compiler as PluginOptions);
    return { exclude, compiler };
  } catch (error) {
    throw fileUsageError(displayPath(path), error);
  }
}

async function importDefault(path: string, text: string): Promise<unknown> {
  try {
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
  } catch (error) {
    // Node's syntax errors do not say where, but the compiler's do.
    if (error instanceof SyntaxError) transform(text, { filename: path, noEmit: true });
    throw error;
  }
}
