import hash from "@emotion/hash";
import { resolveOptions, type PluginOptions } from "./options.js";

function spellOut(_key: string, value: unknown): unknown {
  return typeof value === "function" || value instanceof RegExp ? String(value) : value;
}

/** A hash of the options, with their defaults, that decide the output. */
export function digestOptions(given: PluginOptions | null): string {
  const options = { ...resolveOptions(given), logger: null };
  // Resolving hides a table of module descriptions in a function whose text is always the same.
  return hash(JSON.stringify([options, given?.environment?.moduleTypeProvider], spellOut));
}
