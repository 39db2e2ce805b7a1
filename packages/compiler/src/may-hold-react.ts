import { hasSignsOfReact } from "@rote/knowledge";
import type { PluginOptions } from "@rote/options";

/**
 * Whether the text can hold anything to compile, under these options or the defaults.
 * A build can skip parsing the modules for which this is false.
 */
export function mayHoldReact(source: string, options?: PluginOptions): boolean {
  if (options?.compilationMode === "all" || options?.environment?.hookPattern != null) return true;
  return hasSignsOfReact(source);
}
