import { digestOptions, type PluginOptions } from "@rote/options";
import { version } from "../package.json";

/**
 * Changes with Rote's version and with any option that bears on the output. A function, such as a
 * pass, counts by its text, and not by the variables that it captures.
 */
export function cacheKey(options?: PluginOptions | null): string {
  return `rote-${version}-${digestOptions(options ?? null)}`;
}
