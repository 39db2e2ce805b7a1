import { dirname, isAbsolute, resolve } from "node:path";
import { requireVersion } from "@rote/babel-adapter";
import type { DevEnvironment, Environment, Plugin, ResolvedConfig, ViteDevServer } from "vite";
import { Compiler, SERVER_CONDITION } from "./compiler.js";
import { Imports } from "./imports.js";
import type { Options } from "./options.js";
import type { RollupPlugin } from "./plugins.js";
import { rollupHooks, type Setting } from "./rollup-hooks.js";
import { RollupResolver } from "./rollup-resolver.js";
import { FINDINGS_FOOTER, receiveFindings } from "./vite-findings.js";
import { Updates } from "./vite-updates.js";

interface VitestContext {
  project: { config: { root: string } };
  experimental_defineCacheKeyGenerator?(generate: (module: { id: string }) => string): void;
}

/** What one of Vite's environments builds. */
interface Purpose {
  config: Pick<ResolvedConfig, "root" | "command"> & { build: { sourcemap: unknown } };
  conditions: readonly string[];
  isServer: boolean;
  /** Whether modules are compiled one request at a time. */
  isServed: boolean;
  /** Where modules can be invalidated. */
  graph?: DevEnvironment | undefined;
}

function purposeOf(environment: Environment): Purpose {
  const { config } = environment;
  // With `bundledDev` the server has no module graph to invalidate.
  const isServed = environment.mode === "dev" && !config.experimental?.bundledDev;
  const { conditions } = config.resolve;
  const graph = isServed ? environment : undefined;
  return { config, conditions, isServer: config.consumer === "server", isServed, graph };
}

/** Vite 5 has no environments: one config serves the browser and the server. */
function purposeInVite5(config: ResolvedConfig, isServer: boolean): Purpose {
  const conditions = (isServer && config.ssr.resolve?.conditions) || config.resolve.conditions;
  return { config, conditions, isServer, isServed: config.command === "serve" };
}

function settingFor(options: Options, purpose: Purpose): Setting {
  const { config, conditions, isServer, isServed, graph } = purpose;
  const isBuild = config.command === "build";
  // Tests run in Node, but should run what the browser gets.
  const isTest = process.env.VITEST !== undefined;
  const compiler = conditions.includes(SERVER_CONDITION)
    ? null
    : new Compiler(options, {
        root: config.root,
        isDevelopment: !isBuild && !isTest,
        isServerRendering: isServer && !isTest,
        // A test can put a mock in the place of any import.
        tracksInputs: isBuild || (graph !== undefined && !isTest),
      });
  const imports = new Imports(config.root);
  const updates = graph && compiler ? new Updates(graph, compiler, imports) : undefined;
  const sourceMaps = !isBuild || config.build.sourcemap !== false;
  const resolver = new RollupResolver();
  const verifyFooter = isBuild || isServer || isTest ? undefined : FINDINGS_FOOTER;
  return { compiler, isBuild, isServed, sourceMaps, imports, resolver, updates, verifyFooter };
}

/** The plugin for Vite 5 and later, and for Vitest. */
export default function rote(options: Options = {}): RollupPlugin {
  const settings = new WeakMap<object, Setting>();
  let server: ViteDevServer | undefined;
  let inVite5: (isSsr: boolean) => Purpose;
  const hooks = rollupHooks(options, (context, isSsr = false) => {
    const { environment } = context as { environment?: Environment };
    const owner = environment ?? inVite5(isSsr);
    if (!settings.has(owner)) {
      const purpose = environment ? purposeOf(environment) : inVite5(isSsr);
      settings.set(owner, settingFor(options, purpose));
    }
    return settings.get(owner)!;
  });
  const plugin: Plugin & { configureVitest(context: VitestContext): void } = {
    ...(hooks as Plugin),
    enforce: "pre",
    options() {
      // Vite does not tell plugins its version. Vite 5 is the first on Rollup 4.
      if (parseInt(this.meta.rollupVersion) < 4) requireVersion("Vite", undefined);
    },
    configResolved(config) {
      const [client, ssr] = [purposeInVite5(config, false), purposeInVite5(config, true)];
      const isSsrBuild = config.command === "build" && Boolean(config.build.ssr);
      inVite5 = (isSsr): Purpose => (isSsr || isSsrBuild ? ssr : client);
    },
    configureServer: (started) => receiveFindings((server = started)),
    async watchChange(file, { event }) {
      // Vite calls this for the client alone, and calls no `hotUpdate` if hot reload is off.
      if (server?.config.server.hmr !== false || this.environment?.name !== "client") return;
      for (const environment of Object.values(server.environments)) {
        await settings.get(environment)?.updates?.invalidate(resolve(file), event);
      }
    },
    hotUpdate: {
      // Other plugins choose among the modules of the file that has changed.
      order: "post",
      async handler({ type, file, modules, read }) {
        const updates = settings.get(this.environment)?.updates;
        // An editor may have emptied the file and not yet filled it. This waits for that.
        if (updates && type !== "delete") await Promise.resolve(read()).catch(() => null);
        const outdated = (await updates?.invalidate(resolve(file), type)) ?? [];
        return outdated.length > 0 ? [...new Set([...modules, ...outdated])] : undefined;
      },
    },
    config({ root = "." }) {
      const target = new Compiler(options, { root: resolve(root) }).targetIn(resolve(root));
      // Vite looks for dependencies in the sources, and reloads the page when it meets one later.
      return target === "19" ? { optimizeDeps: { include: ["react/compiler-runtime"] } } : null;
    },
    configureVitest({ project, experimental_defineCacheKeyGenerator: defineCacheKey }) {
      const compiler = new Compiler(options, { root: project.config.root });
      defineCacheKey?.(({ id }) =>
        compiler.keyIn(isAbsolute(id) ? dirname(id) : project.config.root),
      );
    },
  };
  return plugin;
}
