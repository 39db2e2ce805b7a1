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
} from "@rote/babel-adapter";
import { compilerOptionsOf, installedTarget, type Options } from "./options.js";
import { RUNTIME_FILE } from "./runtime-file.js";
import { tallyOf, type Tally } from "./summary.js";

export const SCRIPT = /\.[cm]?[jt]sx?$/;

/** The condition under which a bundler resolves the modules of server components. */
export const SERVER_CONDITION = "react-server";

/** A false match, in a comment or a string, costs that file its caches and nothing else. */
const SERVER_ONLY = /^\s*(?:["']use server["']|import\s*["']server-only["'])/m;

/** What a host knows of one build. */
export interface Build {
  root: string;
  isDevelopment?: boolean;
  /** Whether the output only renders to HTML, where no cache is ever read again. */
  isServerRendering?: boolean;
}

export interface Request {
  source: string;
  file: string;
  /** The specifier under which the host finds the runtime, or false if it cannot. */
  runtime: string | false;
  sourceMaps: boolean;
  warn(message: string): void;
}

export interface Output {
  /** Null if the file stays as it is. */
  edited: { code: string; map: SourceMap | null } | null;
  tally: Tally | undefined;
}

/** What all hosts share: which files to compile in one build, and how. */
export class Compiler {
  /** Changes whenever the same file could come out differently. */
  readonly key: string;
  private readonly options: PluginOptions;
  private readonly resolved: ResolvedOptions;
  private readonly sharedRuntime: PluginOptions["sharedRuntime"];
  private readonly filter: (file: string) => boolean;

  constructor(given: Options, { root, isDevelopment, isServerRendering }: Build) {
    const compiler = compilerOptionsOf(given);
    this.options = {
      ...compiler,
      target: compiler.target ?? installedTarget(root),
      outputMode: compiler.outputMode ?? (isServerRendering ? "ssr" : "client"),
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

  compile({ source, file, runtime, sourceMaps, warn }: Request): Output {
    const sharedRuntime = this.sharedRuntime === true ? runtime : this.sharedRuntime;
    try {
      const result = transform(source, {
        ...this.options,
        sharedRuntime,
        filename: file,
        sourceMaps,
      });
      const { changed, code, map } = result;
      return { edited: changed ? { code, map } : null, tally: tallyOf(result) };
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      // Another plugin may know this syntax. If none does, the bundler fails by itself.
      warn(`This file stays as written, because Rote cannot parse it: ${error.message}`);
      return { edited: null, tally: undefined };
    }
  }
}
