import { dirname, isAbsolute } from "node:path";
import { FileHost } from "@rote/babel-adapter";
import type { BuildOptions, PluginBuild } from "esbuild";
import type { Resolve } from "./imports.js";

/** Whether a relative path names for esbuild what it names for the resolver library. */
function hasPlainPaths(options: BuildOptions): boolean {
  const { plugins = [], platform = "browser", external = [] } = options;
  const isCustom =
    options.resolveExtensions ??
    options.tsconfig ??
    options.tsconfigRaw ??
    options.preserveSymlinks;
  const mayBeExternal = external.some((pattern) => /^[.*]/.test(pattern) || isAbsolute(pattern));
  return plugins.length === 1 && platform === "browser" && !isCustom && !mayBeExternal;
}

/**
 * The resolver for one build. esbuild reads the folders anew for each question, which takes as long
 * as compiling a file, so a guess that it has confirmed holds for each import that is spelt the same.
 */
export function esbuildResolver(build: PluginBuild): Resolve {
  const isPlain = hasPlainPaths(build.initialOptions);
  const firstAnswers = new Map<string, Promise<string | null>>();

  const ask = async (specifier: string, importer: string): Promise<string | null> => {
    const { path, namespace, external, suffix } = await build.resolve(specifier, {
      importer,
      namespace: "file",
      resolveDir: dirname(importer),
      kind: "import-statement",
    });
    return namespace === "file" && !external ? FileHost.scriptAt(path + suffix) : null;
  };

  return async (specifier, importer, guess) => {
    // Without bundling, imports are left for another tool to resolve.
    if (!build.initialOptions.bundle) return guess;
    const isRelative = specifier.startsWith(".");
    if (isRelative && isPlain) return guess;
    const key = `${specifier}\0${guess ?? (isRelative ? dirname(importer) : "")}`;
    const first = firstAnswers.get(key);
    if (first !== undefined) return (await first) === guess ? guess : ask(specifier, importer);
    const answer = ask(specifier, importer);
    firstAnswers.set(key, answer);
    return answer;
  };
}
