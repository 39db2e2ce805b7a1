import type { PluginOptions } from "@rote/compiler";
import { createPlugin, type BabelApi, type BabelPlugin } from "./plugin.js";
import { transformAst } from "./transform.js";

export * from "@rote/compiler";
export { FileHost } from "./files/file-host.js";
export { analyze, toIr, transform, transformAst } from "./transform.js";

/** The Babel plugin. It does all its work on entering the program, before other plugins' visitors. */
export function plugin(api: BabelApi, given?: PluginOptions | null): BabelPlugin {
  return createPlugin(transformAst, api, given);
}

export { plugin as default };
