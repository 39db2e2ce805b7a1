import { readFile } from "node:fs/promises";
import { dirname, normalize } from "node:path";
import { flushCache } from "@rote/babel-adapter";
import type { Plugin, PluginContext, ResolvedId, TransformResult } from "rollup";
import type { Compiler, Request } from "./compiler.js";
import type { Imports, Inputs } from "./imports.js";
import { compilerOptionsOf, type Options } from "./options.js";
import type { RollupResolver } from "./rollup-resolver.js";
import { RUNTIME_FILE } from "./runtime-file.js";
import { summarize, type Tally } from "./summary.js";
import type { Updates } from "./vite-updates.js";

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
  imports: Imports;
  resolver: RollupResolver;
  /** In a dev server, which has no builds. */
  isServed?: boolean;
  updates?: Updates | undefined;
  /** What a module that is compiled with `verify` ends with. */
  verifyFooter?: string | undefined;
}

interface Meta {
  rote?: { key: string; tally: Tally | undefined; inputs: Inputs };
}

function fileOf(id: string): string {
  return id.replace(/\?.*/s, "");
}

/** The hooks that Rollup, Rolldown and Vite have in common. */
export function rollupHooks(
  options: Options,
  settingOf: (context: PluginContext, isSsr?: boolean) => Setting,
): Plugin {
  compilerOptionsOf(options);
  /** Whether a later build may reuse a module, and so needs to know its own inputs. */
  let keepsModules = true;
  let runtimeImporter: string | undefined;
  return {
    name: "rote",
    buildStart({ plugins, cache }): void {
      const { imports, resolver, isServed } = settingOf(this);
      if (isServed) return;
      // Rolldown has no cache that outlasts a run.
      keepsModules = this.meta.watchMode || (cache !== false && !("rolldownVersion" in this.meta));
      imports.refreshTexts();
      imports.forgetAnswers();
      resolver.startBuild(this, plugins);
    },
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
      async handler(source, id, flags?: object): Promise<TransformResult> {
        const setting = settingOf(this, (flags as { ssr?: boolean } | undefined)?.ssr);
        const { compiler, sourceMaps, isBuild, imports, resolver, updates } = setting;
        const file = fileOf(id);
        if (!compiler?.takesFile(file) || !compiler.takesSource(file, source)) return null;
        // A library that leaves every package external must not come to need one more.
        const isBundled = !(await this.resolve(RUNTIME, id, { skipSelf: false }))?.external;
        const request: Request = {
          source,
          // Vite writes slashes on Windows too.
          file: normalize(file),
          runtime: isBundled && RUNTIME,
          sourceMaps,
          imports,
          resolve: resolver.of(this),
          mayBeStale: !isBuild,
          sharesInputs: isBuild && !keepsModules,
        };
        const output = await compiler.compile(request);
        const { edited, tally, inputs, warning, failure } = output;
        if (updates) updates.record(id, request, output);
        else for (const input of Object.keys(inputs.texts)) this.addWatchFile(input);
        if (failure) throw failure;
        if (warning) this.warn(warning);
        const footer = edited && compiler.verifies(file) && setting.verifyFooter;
        return {
          ...edited,
          ...(footer ? { code: edited.code + footer } : null),
          meta: { rote: { key: compiler.keyIn(dirname(file)), tally, inputs } } satisfies Meta,
        };
      },
    },
    async shouldTransformCachedModule({ id, code, meta }): Promise<true | null> {
      const { compiler, imports, resolver } = settingOf(this);
      const cached = (meta as Meta).rote;
      const file = fileOf(id);
      if (cached === undefined) {
        return (compiler?.takesFile(file) && compiler.takesSource(file, code)) || null;
      }
      if (cached.key !== compiler?.keyIn(dirname(file))) return true;
      return !(await imports.hold(cached.inputs, resolver.of(this))) || null;
    },
    buildEnd(error): void {
      flushCache();
      const { compiler, isBuild } = settingOf(this);
      if (error || compiler === null || !isBuild || options.summary === false) return;
      const metas = Array.from(this.getModuleIds(), (id) => this.getModuleInfo(id)?.meta as Meta);
      this.info(summarize(metas.map((meta) => meta?.rote?.tally)));
    },
  };
}
