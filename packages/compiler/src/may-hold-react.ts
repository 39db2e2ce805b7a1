import type { PluginOptions } from "@rote/options";

const SIGNS_OF_REACT =
  /\/\s*>|<\s*\/|use(?:[A-Z0-9]| memo| forget)|\buse\s*(?:[(<]|as\b)|\bfire\b|AUTODEPS|\/jsx(?:-dev)?-runtime|React\.createElement|\b(?:component|hook)\s+[\w$]+\s*[(<]/;

/**
 * Whether the text can hold anything to compile, under these options or the defaults.
 * A build can skip parsing the modules for which this is false.
 */
export function mayHoldReact(source: string, options?: PluginOptions): boolean {
  if (options?.compilationMode === "all" || options?.environment?.hookPattern != null) return true;
  return SIGNS_OF_REACT.test(source);
}
