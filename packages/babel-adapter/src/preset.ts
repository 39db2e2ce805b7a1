import { plugin, type PluginOptions } from "@rote/babel-adapter";

/** The Babel preset: the plugin, with the preset's options. */
export default function preset(
  _api: unknown,
  options: PluginOptions = {},
): { plugins: [typeof plugin, PluginOptions][] } {
  return { plugins: [[plugin, options]] };
}
