// The main entry where there is no disk. It follows imports only in a `project` that it is given.
import { resolveOptions, transformAst, type PluginOptions } from "@rote/compiler";
import { createPlugin, type BabelApi, type BabelPlugin } from "./plugin.js";

export * from "@rote/compiler";

export function plugin(api: BabelApi, given?: PluginOptions | null): BabelPlugin {
  const options = resolveOptions(given);
  return createPlugin(api, (parsed) => transformAst(parsed, options));
}

export { plugin as default };
