import { plugin, type HostOptions } from "@rote/babel-adapter";

/** The Babel preset: the plugin, with the preset's options. */
export default function preset(
  _api: unknown,
  options: HostOptions = {},
): { plugins: [typeof plugin, HostOptions][] } {
  return { plugins: [[plugin, options]] };
}

preset.toJSON = plugin.toJSON;
