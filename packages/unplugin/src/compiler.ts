import { dirname } from "node:path";
import { createFilter } from "@rollup/pluginutils";
import {
  cacheKey,
  configFor,
  includesFile,
  installedTarget,
  mayHoldReact,
  resolveOptions,
  runtimeFor,
  SourceError,
  transform,
  withConfig,
  type Config,
  type HostOptions,
  type PluginOptions,
  type ResolvedOptions,
  type SourceMap,
  type TransformOptions,
  type TransformResult,
} from "@rote/babel-adapter";
import { holdLogger } from "./held-logger.js";
import type { Imports, Inputs, Resolve } from "./imports.js";
import { compilerOptionsOf, type Options } from "./options.js";
import { RUNTIME_FILE } from "./runtime-file.js";
import { tallyOf, type Tally } from "./summary.js";
import { Confirmation } from "./confirmation.js";

export const SCRIPT = /\.[cm]?[jt]sx?$/;

/** The condition under which a bundler resolves the modules of server components. */
export const SERVER_CONDITION = "react-server";

/** Each round confirms one more level of aliases. The last trusts no import, and so needs no confirming. */
const MAX_ROUNDS = 50;

/** What a host knows of one build. */
export interface Build {
  root: string;
  isDevelopment?: boolean;
  /** Whether the output only renders to HTML, where no cache is ever read again. */
  isServerRendering?: boolean;
  /** Whether a module is compiled again whenever one of its inputs changes, under any cache. */
  tracksInputs?: boolean;
}

export interface Request {
  source: string;
  file: string;
  /** The specifier under which the host finds the runtime, or false if it cannot. */
  runtime: string | false;
  sourceMaps: boolean;
  imports: Imports;
  resolve: Resolve;
  /** Whether a file may have changed with no word to `imports`. */
  mayBeStale?: boolean;
  /** Whether the host only needs the inputs of the whole build, so that each is listed for one module. */
  sharesInputs?: boolean;
  /** Whether the output is only compared, so that the logger hears nothing of it. */
  isTrial?: boolean;
}

export interface Output {
  /** Null if the file stays as it is. */
  edited: { code: string; map: SourceMap | null } | null;
  tally: Tally | undefined;
  inputs: Inputs;
  warning: string | null;
  /** What fails the build. The host watches the inputs first, as an edit to one may mend it. */
  failure: Error | null;
}

function attempt(source: string, options: TransformOptions): TransformResult | Error {
  try {
    return transform(source, options);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

function outputOf(result: TransformResult | Error, inputs: Inputs): Output {
  const untouched = { edited: null, tally: undefined, inputs, warning: null, failure: null };
  if (result instanceof SourceError) {
    // Another plugin may know this syntax. If none does, the bundler fails by itself.
    const warning = `This file stays as written, because Rote cannot parse it: ${result.message}`;
    return { ...untouched, warning };
  }
  if (result instanceof Error) return { ...untouched, failure: result };
  const { changed, code, map } = result;
  return { ...untouched, edited: changed ? { code, map } : null, tally: tallyOf(result) };
}

/** The options of the files under one config. */
interface Settings {
  readonly config: Config;
  readonly options: PluginOptions;
  readonly resolved: ResolvedOptions;
  readonly key: string;
}

/** What all hosts share: which files to compile in one build, and how. */
export class Compiler {
  private readonly given: HostOptions;
  private readonly filter: (file: string) => boolean;
  private readonly patterns: string[][];
  private readonly settings = new WeakMap<Config, Settings>();

  constructor(
    given: Options,
    private readonly build: Build,
  ) {
    this.given = compilerOptionsOf(given);
    this.filter = createFilter(given.include, given.exclude, { resolve: build.root });
    this.patterns = [given.include, given.exclude].map((list) => [list].flat().map(String));
  }

  private settingsIn(folder: string): Settings {
    const { root, isDevelopment, isServerRendering, tracksInputs } = this.build;
    const config = configFor(folder, this.given, root);
    const known = this.settings.get(config);
    if (known !== undefined) return known;
    const stated = withConfig(config, this.given);
    const { logger, panicThreshold } = resolveOptions(stated);
    // `rote check` counts impure calls. So does the summary, where nothing else would hear of them.
    const isOnlyCounted = logger === null && panicThreshold === "none";
    const options: PluginOptions = {
      ...stated,
      outputMode: stated.outputMode ?? (isServerRendering ? "ssr" : "client"),
      trustImports: stated.trustImports ?? tracksInputs,
      environment: {
        validateNoImpureFunctionsInRender: isOnlyCounted,
        ...stated.environment,
        enableResetCacheOnSourceFileChanges:
          stated.environment?.enableResetCacheOnSourceFileChanges ?? isDevelopment,
      },
    };
    const parts = [cacheKey({ ...options, configFile: false }), options.sharedRuntime ?? true];
    const key = JSON.stringify([...parts, this.patterns, config.exclude]);
    const settings = { config, options, resolved: resolveOptions(options), key };
    this.settings.set(config, settings);
    return settings;
  }

  /** Output for an older React runs on a newer one, so an old one in either place decides. */
  targetIn(folder: string): ResolvedOptions["target"] {
    const { options, resolved } = this.settingsIn(folder);
    if (options.target != null) return resolved.target;
    return installedTarget(folder) ?? installedTarget(this.build.root) ?? resolved.target;
  }

  /** Changes whenever the same file of this folder could come out differently. */
  keyIn(folder: string): string {
    return `${this.settingsIn(folder).key} ${this.targetIn(folder)}`;
  }

  takesFile(file: string): boolean {
    if (!SCRIPT.test(file) || file === RUNTIME_FILE || !this.filter(file)) return false;
    const { config, resolved } = this.settingsIn(dirname(file));
    return includesFile(resolved, file) && !config.excludes(file);
  }

  verifies(file: string): boolean {
    return this.settingsIn(dirname(file)).resolved.verify;
  }

  takesSource(file: string, source: string): boolean {
    const { resolved } = this.settingsIn(dirname(file));
    return mayHoldReact(source, resolved);
  }

  private optionsOf({ file, runtime }: Request): PluginOptions {
    const folder = dirname(file);
    const options = { ...this.settingsIn(folder).options, target: this.targetIn(folder) };
    const wantsOwn = (options.sharedRuntime ?? true) === true;
    if (wantsOwn && runtime !== false) return { ...options, sharedRuntime: runtime };
    // The import stays in the output, so it is only there if nothing else will do.
    const needed = wantsOwn ? { ...options, sharedRuntime: null } : options;
    return { ...options, sharedRuntime: runtimeFor(needed, folder) };
  }

  /** Compiles again until the bundler has confirmed each import that was followed. */
  async compile(request: Request): Promise<Output> {
    const { source, file, sourceMaps, imports } = request;
    const { config, resolved } = this.settingsIn(dirname(file));
    const options = this.optionsOf(request);
    if (resolved.cache) imports.rememberAnswers(JSON.stringify(this.build));
    const confirmation = new Confirmation(request, config.path);
    for (let round = 0; ; round++) {
      const isGuessing = imports.isGuessing || round === MAX_ROUNDS;
      const logger = holdLogger(resolved.logger);
      const result = attempt(source, {
        ...options,
        trustImports: resolved.trustImports && !isGuessing,
        logger: logger.held,
        filename: file,
        sourceMaps,
        project: imports.project,
      });
      const { inputs, isConfirmed } = await confirmation.check(
        result instanceof Error ? null : result,
      );
      if (round < MAX_ROUNDS && (!isConfirmed || (imports.isGuessing && !isGuessing))) continue;
      if (!request.isTrial) logger.release();
      return outputOf(result, inputs);
    }
  }
}
