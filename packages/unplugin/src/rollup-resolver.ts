import type { CustomPluginOptions, Plugin, PluginContext } from "rollup";
import type { Resolve } from "./imports.js";
import { Patience } from "./patience.js";

/**
 * The CommonJS plugin loads each module that is resolved for an `import`, and in a cycle that module
 * waits for the answer. It loads none for a `require`.
 */
const AS_REQUIRE: CustomPluginOptions = { "node-resolve": { isRequire: true } };

const STALLED =
  "A plugin did not answer what an import resolves to, so Rote goes by the files on disk.";

/** Asks the plugins of Rollup, Rolldown or Vite what an import names. */
export class RollupResolver {
  /** None in a dev server, whose answers may wait long for its scan of dependencies. */
  private patience: Patience | undefined;
  private hasCommonJs = false;

  startBuild(context: PluginContext, plugins: readonly Plugin[] = []): void {
    this.patience = new Patience(() => context.warn(STALLED));
    // Vite's copy of the plugin loads only packages.
    this.hasCommonJs =
      !("environment" in context) && plugins.some(({ name }) => name === "commonjs");
  }

  of(context: PluginContext): Resolve {
    const resolve: Resolve = async (specifier, importer) => {
      const required = this.hasCommonJs
        ? await context.resolve(specifier, importer, { custom: AS_REQUIRE })
        : null;
      const resolved =
        required ?? (await context.resolve(specifier, importer, { skipSelf: false }));
      return resolved === null || resolved.external ? null : resolved.id;
    };
    return this.patience?.limit(resolve) ?? resolve;
  }
}
