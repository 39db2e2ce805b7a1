import { resolve } from "node:path";
import type { Environment, Plugin, ViteDevServer } from "vite";
import { Compiler, SERVER_CONDITION } from "./compiler.js";
import { Imports } from "./imports.js";
import { installedTarget, type Options } from "./options.js";
import type { RollupPlugin } from "./plugins.js";
import { rollupHooks, type Setting } from "./rollup-hooks.js";
import { RollupResolver } from "./rollup-resolver.js";
import { Updates } from "./vite-updates.js";

interface VitestContext {
  project: { config: { root: string } };
  experimental_defineCacheKeyGenerator?(generate: () => string): void;
}

function settingFor(options: Options, environment: Environment): Setting {
  const { config } = environment;
  // With `bundledDev` the server has no module graph to invalidate.
  const isServed = environment.mode === "dev" && !config.experimental?.bundledDev;
  const isBuild = config.command === "build";
  // Tests run in Node, but should run what the browser gets.
  const isTest = process.env.VITEST !== undefined;
  const compiler = config.resolve.conditions.includes(SERVER_CONDITION)
    ? null
    : new Compiler(options, {
        root: config.root,
        isDevelopment: !isBuild && !isTest,
        isServerRendering: config.consumer === "server" && !isTest,
        // A test can put a mock in the place of any import.
        tracksInputs: isBuild || (isServed && !isTest),
      });
  const imports = new Imports();
  const updates = isServed && compiler ? new Updates(environment, compiler, imports) : undefined;
  const sourceMaps = !isBuild || config.build.sourcemap !== false;
  return { compiler, isBuild, sourceMaps, imports, resolver: new RollupResolver(), updates };
}

/** The plugin for Vite 6 and later, and for Vitest. */
export default function rote(options: Options = {}): RollupPlugin {
  const settings = new WeakMap<Environment, Setting>();
  let server: ViteDevServer | undefined;
  const hooks = rollupHooks(options, (context) => {
    const { environment } = context as unknown as { environment: Environment };
    if (!settings.has(environment)) settings.set(environment, settingFor(options, environment));
    return settings.get(environment)!;
  });
  const plugin: Plugin & { configureVitest(context: VitestContext): void } = {
    ...(hooks as Plugin),
    enforce: "pre",
    configureServer: (started) => void (server = started),
    async watchChange(file, { event }) {
      // Vite calls this for the client alone, and calls no `hotUpdate` if hot reload is off.
      if (server?.config.server.hmr !== false || this.environment.name !== "client") return;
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
      const target = options.target ?? installedTarget(resolve(root)) ?? "19";
      // Vite looks for dependencies in the sources, and reloads the page when it meets one later.
      return target === "19" ? { optimizeDeps: { include: ["react/compiler-runtime"] } } : null;
    },
    configureVitest({ project, experimental_defineCacheKeyGenerator: defineCacheKey }) {
      const { key } = new Compiler(options, { root: project.config.root });
      defineCacheKey?.(() => key);
    },
  };
  return plugin;
}
