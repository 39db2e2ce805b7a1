import { resolve } from "node:path";
import type { Environment, Plugin } from "vite";
import { Compiler, SERVER_CONDITION } from "./compiler.js";
import { installedTarget, type Options } from "./options.js";
import type { RollupPlugin } from "./plugins.js";
import { rollupHooks, type Setting } from "./rollup-hooks.js";

interface VitestContext {
  project: { config: { root: string } };
  experimental_defineCacheKeyGenerator?(generate: () => string): void;
}

function settingFor(options: Options, { config }: Environment): Setting {
  const isBuild = config.command === "build";
  // Tests run in Node, but should run what the browser gets.
  const isTest = process.env.VITEST !== undefined;
  const compiler = config.resolve.conditions.includes(SERVER_CONDITION)
    ? null
    : new Compiler(options, {
        root: config.root,
        isDevelopment: !isBuild && !isTest,
        isServerRendering: config.consumer === "server" && !isTest,
      });
  return { compiler, isBuild, sourceMaps: !isBuild || config.build.sourcemap !== false };
}

/** The plugin for Vite 6 and later, and for Vitest. */
export default function rote(options: Options = {}): RollupPlugin {
  const settings = new WeakMap<Environment, Setting>();
  const hooks = rollupHooks(options, (context) => {
    const { environment } = context as unknown as { environment: Environment };
    if (!settings.has(environment)) settings.set(environment, settingFor(options, environment));
    return settings.get(environment)!;
  });
  const plugin: Plugin & { configureVitest(context: VitestContext): void } = {
    ...(hooks as Plugin),
    enforce: "pre",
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
