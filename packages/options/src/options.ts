import {
  DEFAULT_ENVIRONMENT,
  type Environment,
  type ExternalFunction,
  type Options,
  type Pipeline,
} from "@rote/pipeline";
import type { Logger } from "./logger.js";
import { ENVIRONMENT_TABLE, OPTION_TABLE } from "./option-tables.js";
import { OptionError, readOptions } from "./read-options.js";

export type CompilationMode = "infer" | "annotation" | "syntax" | "all";

/** The options with their defaults filled in. docs/options.md describes each. */
export interface ResolvedOptions extends Options {
  readonly compilationMode: CompilationMode;
  readonly panicThreshold: "none" | "critical_errors" | "all_errors";

  readonly sources: readonly string[] | ((filename: string) => boolean) | null;
  readonly gating: ExternalFunction | null;
  readonly dynamicGating: { readonly source: string } | null;
  readonly noEmit: boolean;
  readonly eslintSuppressionRules: readonly string[] | null;
  readonly flowSuppressions: boolean | null;
  readonly ignoreUseNoForget: boolean;
  readonly customOptOutDirectives: readonly string[] | null;
  readonly ignoreCodes: readonly string[];
  readonly sharedRuntime: boolean | string;
  readonly followImports: boolean;
  readonly trustImports: boolean;
  readonly cache: boolean;
  readonly verify: boolean;
  readonly profile: boolean;
  readonly logger: Logger | null;
  readonly pipeline: Pipeline | null;
}

/** `null` and `undefined` ask for the default. */
type Optional<T> = { -readonly [Key in keyof T]?: T[Key] | null | undefined };

export type EnvironmentOptions = Optional<
  Omit<Environment, "moduleTypeProvider" | "hookPattern"> & {
    hookPattern: string | RegExp;
    /** A function from a module's name to its description, or the descriptions by name. */
    moduleTypeProvider: Environment["moduleTypeProvider"] | Readonly<Record<string, unknown>>;
  }
>;

export type PluginOptions = Optional<
  Omit<ResolvedOptions, "environment"> & { environment: EnvironmentOptions }
>;

const DEFAULT_OPTIONS: ResolvedOptions = {
  compilationMode: "infer",
  panicThreshold: "none",
  target: "19",
  outputMode: "client",
  keepTypes: false,
  sources: null,
  gating: null,
  dynamicGating: null,
  noEmit: false,
  eslintSuppressionRules: null,
  flowSuppressions: null,
  ignoreUseNoForget: false,
  customOptOutDirectives: null,
  ignoreCodes: [],
  sharedRuntime: false,
  followImports: true,
  trustImports: false,
  cache: false,
  verify: false,
  profile: false,
  logger: null,
  pipeline: null,
  environment: DEFAULT_ENVIRONMENT,
};

const DEVELOPMENT_ENVIRONMENT: Readonly<Environment> = {
  ...DEFAULT_ENVIRONMENT,
  enableResetCacheOnSourceFileChanges: true,
};

/**
 * Checks options and fills in the defaults. A wrong value throws an `OptionError`, and an unknown
 * option draws a warning. The result is valid input too.
 */
export function resolveOptions(options: PluginOptions | null = null): ResolvedOptions {
  const variables = globalThis.process?.env;
  const isDevelopment = variables?.NODE_ENV === "development";
  const defaults = isDevelopment ? DEVELOPMENT_ENVIRONMENT : DEFAULT_ENVIRONMENT;
  const resolved = readOptions(options ?? {}, OPTION_TABLE, DEFAULT_OPTIONS);
  const given = options?.environment;
  resolved.environment = given == null ? defaults : readOptions(given, ENVIRONMENT_TABLE, defaults);
  if (resolved.noEmit) resolved.outputMode = "lint";
  if (variables?.ROTE_VERIFY === "1") resolved.verify = true;
  if (variables?.ROTE_CACHE === "0") resolved.cache = false;
  return resolved;
}

/** Whether `sources` takes this file in. By default that is all but `node_modules`. */
export function includesFile({ sources }: ResolvedOptions, filename: string | null): boolean {
  if (sources === null) return filename === null || !/(?:^|[\\/])node_modules[\\/]/.test(filename);
  if (filename === null) {
    throw new OptionError("The option `sources` chooses files by name, so it needs a `filename`.");
  }
  if (typeof sources === "function") return sources(filename);
  const portable = filename.replaceAll("\\", "/");
  return sources.some((part) => filename.includes(part) || portable.includes(part));
}
