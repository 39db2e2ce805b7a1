import { resolveOptions } from "@rote/compiler";
import { keyAsJson } from "./config/keyed.js";
import { optionsFor, type HostOptions } from "./config/options-for.js";
import { createPlugin, type BabelApi, type BabelPlugin } from "./plugin.js";
import { transformAst } from "./transform.js";

export * from "@rote/compiler";
export { installedPackage, installedTarget, runtimeFor } from "./config/installed.js";
export { cacheKey, configFor, optionsFor, withConfig } from "./config/options-for.js";
export type { HostOptions } from "./config/options-for.js";
export type { Config } from "./config/read-config.js";
export { flushCache } from "./files/disk-store.js";
export { describeError, FileError } from "./files/errors.js";
export { FileHost } from "./files/file-host.js";
export { excludeMatcher, globMatcher } from "./files/globs.js";
export { parseJson } from "./files/json.js";
export { decodeText, readText } from "./files/text.js";
export { requireVersion, versionFault, type HostName } from "./hosts.js";
export { analyze, toIr, transform, transformAst } from "./transform.js";

/** The Babel plugin. It does all its work on entering the program or just before, ahead of other plugins' visitors. */
export function plugin(api: BabelApi, given?: HostOptions | null): BabelPlugin {
  const own = resolveOptions(given);
  return createPlugin(api, (parsed) => {
    const { filename } = parsed;
    return transformAst(parsed, filename ? resolveOptions(optionsFor(filename, given ?? {})) : own);
  });
}

plugin.toJSON = keyAsJson;

export { plugin as default };
