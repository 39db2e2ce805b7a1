import { digestOptions, type PluginOptions } from "@rote/options";
import { version } from "../package.json";

/** The build puts a digest of Rote's sources here. */
declare const ROTE_BUILD: string | undefined;

/** Differs between any two builds of Rote that could compile differently. Sources that run as they are get a new one each time. */
export const buildId: string = typeof ROTE_BUILD === "string" ? ROTE_BUILD : String(Math.random());

/**
 * Changes with the build of Rote and with any option that bears on the output. A function, such as a
 * pass, counts by its text, and not by the variables that it captures.
 */
export function cacheKey(options?: PluginOptions | null): string {
  return `rote-${version}-${buildId.slice(0, 8)}-${digestOptions(options ?? null)}`;
}
