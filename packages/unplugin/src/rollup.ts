import { requireVersion } from "@rote/babel-adapter";
import type { Plugin } from "rollup";
import { Compiler } from "./compiler.js";
import { Imports } from "./imports.js";
import type { Options } from "./options.js";
import type { RollupPlugin } from "./plugins.js";
import { rollupHooks } from "./rollup-hooks.js";
import { RollupResolver } from "./rollup-resolver.js";

/** The plugin for Rollup and Rolldown. */
export default function rote(options: Options = {}): RollupPlugin {
  const root = process.cwd();
  const compiler = new Compiler(options, { root, tracksInputs: true });
  const following = { imports: new Imports(root), resolver: new RollupResolver() };
  // Which outputs want a source map is not known until all modules are transformed.
  const setting = { compiler, sourceMaps: true, isBuild: true, ...following };
  const plugin: Plugin = {
    ...rollupHooks(options, () => setting),
    options(): void {
      requireVersion("Rollup", this.meta.rollupVersion);
    },
  };
  return plugin;
}
