import { createFilter } from "@rollup/pluginutils";
import {
  cacheKey,
  includesFile,
  mayHoldReact,
  resolveOptions,
  SourceError,
  transform,
  type PluginOptions,
  type ResolvedOptions,
  type SourceMap,
  type TransformOptions,
  type TransformResult,
} from "@rote/babel-adapter";
import { holdLogger } from "./held-logger.js";
import type { Imports, Inputs, Resolve } from "./imports.js";
import { compilerOptionsOf, installedTarget, type Options } from "./options.js";
import { RUNTIME_FILE } from "./runtime-file.js";
import { tallyOf, type Tally } from "./summary.js";

export const SCRIPT = /\.[cm]?[jt]sx?$/;

/** The condition under which a bundler resolves the modules of server components. */
export const SERVER_CONDITION = "react-server";

/** An indented directive is a function's. A false match, in a string, costs that file only its caches. */
const SERVER_ONLY = /^(?:\uFEFF?["']use server["']|\s*import\s*["']server-only["'])/m;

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

/** What all hosts share: which files to compile in one build, and how. */
export class Compiler {
  /** Changes whenever the same file could come out differently. */
  readonly key: string;
  private readonly options: PluginOptions;
  private readonly resolved: ResolvedOptions;
  private readonly sharedRuntime: PluginOptions["sharedRuntime"];
  private readonly filter: (file: string) => boolean;

  constructor(given: Options, build: Build) {
    const { root, isDevelopment, isServerRendering, tracksInputs } = build;
    const compiler = compilerOptionsOf(given);
    this.options = {
      ...compiler,
      target: compiler.target ?? installedTarget(root),
      outputMode: compiler.outputMode ?? (isServerRendering ? "ssr" : "client"),
      trustImports: compiler.trustImports ?? tracksInputs,
      environment: {
        ...compiler.environment,
        enableResetCacheOnSourceFileChanges:
          compiler.environment?.enableResetCacheOnSourceFileChanges ?? isDevelopment,
      },
    };
    this.resolved = resolveOptions(this.options);
    this.sharedRuntime = given.sharedRuntime ?? true;
    this.filter = createFilter(given.include, given.exclude, { resolve: root });
    const patterns = [given.include, given.exclude].map((list) => [list].flat().map(String));
    this.key = JSON.stringify([cacheKey(this.options), this.sharedRuntime, patterns]);
  }

  takesFile(file: string): boolean {
    if (!SCRIPT.test(file) || file === RUNTIME_FILE) return false;
    return includesFile(this.resolved, file) && this.filter(file);
  }

  takesSource(source: string): boolean {
    const isWorthParsing = this.resolved.compilationMode === "all" || mayHoldReact(source);
    return isWorthParsing && !SERVER_ONLY.test(source);
  }

  /** Compiles again until the bundler has confirmed each import that was followed. */
  async compile(request: Request): Promise<Output> {
    const { source, file, runtime, sourceMaps, imports } = request;
    for (let round = 0; ; round++) {
      const isGuessing = imports.isGuessing || round === MAX_ROUNDS;
      const logger = holdLogger(this.resolved.logger);
      const result = attempt(source, {
        ...this.options,
        sharedRuntime: this.sharedRuntime === true ? runtime : this.sharedRuntime,
        trustImports: this.resolved.trustImports && !isGuessing,
        logger: logger.held,
        filename: file,
        sourceMaps,
        project: imports.project,
      });
      const inputs = imports.inputsOf(file, result instanceof Error ? null : result.dependencies);
      if (request.mayBeStale) imports.refreshTexts([file, ...Object.keys(inputs.texts)]);
      const isConfirmed = await imports.hold(inputs, request.resolve);
      if (round < MAX_ROUNDS && (!isConfirmed || (imports.isGuessing && !isGuessing))) continue;
      if (!request.isTrial) logger.release();
      return outputOf(result, inputs);
    }
  }
}
