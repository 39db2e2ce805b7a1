// The main entry where there is no disk. It follows imports only in a `project` that it is given.
import { transformAst, type PluginOptions } from "@rote/compiler";
import { createPlugin, type BabelApi, type BabelPlugin } from "./plugin.js";

export * from "@rote/compiler";

export function plugin(api: BabelApi, given?: PluginOptions | null): BabelPlugin {
  return createPlugin(transformAst, api, given);
}

export { plugin as default };
