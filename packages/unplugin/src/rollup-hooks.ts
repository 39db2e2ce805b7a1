import { readFile } from "node:fs/promises";
import type { Plugin, PluginContext, ResolvedId, TransformResult } from "rollup";
import type { Compiler } from "./compiler.js";
import { compilerOptionsOf, type Options } from "./options.js";
import { RUNTIME_FILE } from "./runtime-file.js";
import { summarize, type Tally } from "./summary.js";

const RUNTIME = "@rote/runtime";

/** As a virtual module, the runtime is never emitted under `node_modules` or pre-bundled twice. */
const RUNTIME_ID = "\0rote-runtime.js";

/** Hosts that know hook filters call into JavaScript only for these. */
const MAY_BE_SCRIPT = /\.[cm]?[jt]sx?(?:\?|$)/;

export interface Setting {
  /** Null where the build is left alone. */
  compiler: Compiler | null;
  sourceMaps: boolean;
  isBuild: boolean;
}

interface Meta {
  rote?: { key: string; tally: Tally | undefined };
}

function fileOf(id: string): string {
  return id.replace(/\?.*/s, "");
}

/** The hooks that Rollup, Rolldown and Vite have in common. */
export function rollupHooks(
  options: Options,
  settingOf: (context: PluginContext) => Setting,
): Plugin {
  compilerOptionsOf(options);
  let runtimeImporter: string | undefined;
  return {
    name: "rote",
    resolveId: {
      order: "pre",
      filter: { id: /^(?:@rote\/runtime|react)$/ },
      handler(source, importer): string | null | Promise<ResolvedId | null> {
        if (source === RUNTIME) {
          runtimeImporter = importer;
          return RUNTIME_ID;
        }
        // The runtime must get the same React as the code that calls it.
        return importer === RUNTIME_ID ? this.resolve(source, runtimeImporter) : null;
      },
    },
    // No hook filter here: in Rollup 5, none matches a virtual module.
    load: (id) => (id === RUNTIME_ID ? readFile(RUNTIME_FILE, "utf8") : null),
    transform: {
      order: "pre",
      filter: { id: MAY_BE_SCRIPT },
      async handler(source, id): Promise<TransformResult> {
        const { compiler, sourceMaps } = settingOf(this);
        const file = fileOf(id);
        if (!compiler?.takesFile(file) || !compiler.takesSource(source)) return null;
        // A library that leaves every package external must not come to need one more.
        const isBundled = !(await this.resolve(RUNTIME, id, { skipSelf: false }))?.external;
        const { edited, tally } = compiler.compile({
          source,
          file,
          runtime: isBundled && RUNTIME,
          sourceMaps,
          warn: (message) => this.warn(message),
        });
        return { ...edited, meta: { rote: { key: compiler.key, tally } } satisfies Meta };
      },
    },
    shouldTransformCachedModule({ id, code, meta }): true | null {
      const { compiler } = settingOf(this);
      const cached = (meta as Meta).rote;
      if (cached !== undefined) return cached.key !== compiler?.key || null;
      return (compiler?.takesFile(fileOf(id)) && compiler.takesSource(code)) || null;
    },
    buildEnd(error): void {
      const { compiler, isBuild } = settingOf(this);
      if (error || compiler === null || !isBuild || options.summary === false) return;
      const metas = Array.from(this.getModuleIds(), (id) => this.getModuleInfo(id)?.meta as Meta);
      this.info(summarize(metas.map((meta) => meta?.rote?.tally)));
    },
  };
}
