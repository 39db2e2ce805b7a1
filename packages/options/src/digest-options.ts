import hash from "@emotion/hash";
import { resolveOptions, type PluginOptions, type ResolvedOptions } from "./options.js";
import { spellDescriptions } from "./providers.js";

function spellOut(_key: string, value: unknown): unknown {
  return typeof value === "function" || value instanceof RegExp ? String(value) : value;
}

/** The options that decide the output. A function counts by its text. */
export function spellOptions(options: ResolvedOptions): string {
  return JSON.stringify({ ...options, logger: null, cache: null }, spellOut);
}

/** A hash of the options, with their defaults, that decide the output. */
export function digestOptions(given: PluginOptions | null): string {
  const options = resolveOptions(given);
  // Resolving hides a table of module descriptions in a function whose text is always the same.
  return hash(spellOptions(options) + spellDescriptions(options.environment.moduleTypeProvider));
}
