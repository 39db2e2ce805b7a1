import { describeError } from "../files/errors.js";
import { cacheKey } from "./options-for.js";

/**
 * What the Babel plugin and preset turn into as JSON. Jest and babel-loader key their caches by the
 * JSON of Babel's config, which this makes follow Rote's config file and environment variables.
 */
export function keyAsJson(): string {
  try {
    return cacheKey();
  } catch (error) {
    // Compiling reports a broken config, if it is one that the plugin reads.
    return describeError(error);
  }
}
