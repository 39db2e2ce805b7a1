import { dirname, resolve } from "node:path";
import { cacheKey as keyOfOptions, OptionError, type PluginOptions } from "@rote/compiler";
import { withBisection } from "./bisect.js";
import { findConfig, loadConfig } from "./find-config.js";
import { installedTarget, runtimeFor } from "./installed.js";
import type { Config } from "./read-config.js";

/** What the Babel plugin, the bundler plugins and ESLint's `settings.rote` take. */
export interface HostOptions extends PluginOptions {
  /** A file to read in place of the nearest `rote.config.*`, or false to read none. */
  configFile?: string | false | null | undefined;
}

const NO_CONFIG: Config = { path: null, options: {}, exclude: [], excludes: () => false };

/** Where a host's default is not that of `transform`. */
const HOST_DEFAULTS: HostOptions = { cache: true };

/** The config that holds in a folder: its nearest, or else that of the project's root. Throws an `OptionError`. */
export function configFor(
  folder: string,
  { configFile }: HostOptions = {},
  root: string = ".",
): Config {
  if (configFile == null) return findConfig(folder) ?? findConfig(root) ?? NO_CONFIG;
  if (configFile === false) return NO_CONFIG;
  if (typeof configFile === "string") return loadConfig(resolve(root, configFile));
  throw new OptionError("The option `configFile` must be a path, or false.");
}

/** Hosts pass `null` and `undefined` for what their users have left out. */
function overlay<Options extends object>(base: Options, given: Options): Options {
  const stated = Object.entries(given).filter(([, value]) => value != null);
  return { ...base, ...Object.fromEntries(stated) };
}

/** The options that a host was given, over those of a config. */
export function withConfig({ options }: Config, given: HostOptions): PluginOptions {
  const { configFile, ...merged } = overlay<HostOptions>(
    overlay<HostOptions>(HOST_DEFAULTS, options),
    given,
  );
  if (options.environment == null || given.environment == null) return withBisection(merged);
  return withBisection({ ...merged, environment: overlay(options.environment, given.environment) });
}

function withInstalled(options: PluginOptions, folder: string): PluginOptions {
  const targeted = { ...options, target: options.target ?? installedTarget(folder) };
  return { ...targeted, sharedRuntime: runtimeFor(targeted, folder) };
}

const NO_FILE = (): boolean => false;

/**
 * The options with which a host compiles a file: those that it was given, then those of the nearest
 * config, then what suits the packages that the file can import. Throws an `OptionError`.
 */
export function optionsFor(filename: string, given: HostOptions = {}): PluginOptions {
  const file = resolve(filename);
  const config = configFor(dirname(file), given);
  const options = withInstalled(withConfig(config, given), dirname(file));
  return config.excludes(file) ? { ...options, sources: NO_FILE } : options;
}

/**
 * Changes with the build of Rote and with any option that bears on the output, as the config and the
 * packages of the current folder complete them. A function counts by its text, and not by what it captures.
 */
export function cacheKey(given?: HostOptions | null): string {
  const config = configFor(".", given ?? {});
  const options = withInstalled(withConfig(config, given ?? {}), process.cwd());
  return [keyOfOptions(options), ...config.exclude].join(" ");
}
