import { dirname, join, resolve } from "node:path";
import picomatch from "picomatch";
import type { Config } from "../config/config.js";
import { UsageError } from "../errors.js";
import { compareText, displayPath, inspect, isWithin, portablePath } from "./paths.js";

const SOURCE_FILE = /\.(?:[cm]?[jt]s|[jt]sx)$/;
const DECLARATION_FILE = /\.d\.(?:[^./]+\.)?[cm]?ts$/;

export interface SearchFlags {
  readonly exclude?: readonly string[];
  readonly "no-gitignore"?: boolean;
}

export interface Sources {
  /** Absolute and sorted. */
  readonly files: readonly string[];
  /** The folder that each path starts from. */
  readonly roots: readonly string[];
}

/**
 * Finds the source files that these files, folders and globs stand for.
 * A file that is named outright is taken whatever its extension, and even if Git ignores it.
 */
export async function findSources(
  paths: readonly string[],
  flags: SearchFlags,
  config: Config,
): Promise<Sources> {
  const files = new Set<string>();
  const roots: string[] = [];
  const exclude = [...(flags.exclude ?? [])];
  for (const path of paths) {
    const stats = inspect(path);
    if (stats && !stats.isDirectory()) {
      files.add(resolve(path));
      roots.push(dirname(resolve(path)));
    } else if (!stats && path.startsWith("!")) {
      exclude.push(path.slice(1));
    } else {
      const { base, glob } = stats
        ? { base: path, glob: "**" }
        : picomatch.scan(path, { unescape: true });
      if (glob === "") throw new UsageError(`${path}: no such file or folder.`);
      const found = await search(resolve(base), glob, !flags["no-gitignore"]);
      if (found.length === 0) throw nothingIn(path, flags);
      for (const file of found) files.add(file);
      roots.push(resolve(base));
    }
  }
  const tests = [matcher(process.cwd(), exclude), matcher(config.folder, config.exclude)];
  const kept = [...files].filter((file) => !tests.some((isExcluded) => isExcluded(file)));
  return { files: kept.sort(compareText), roots };
}

async function search(folder: string, glob: string, gitignore: boolean): Promise<string[]> {
  const { convertPathToPattern, globby } = await import("globby");
  // Starting from the current folder makes its .gitignore count outside a Git repository too.
  const here = process.cwd();
  const isInstalled = /(?:^|\/)node_modules(?:\/|$)/.test(displayPath(folder));
  const cwd = isWithin(here, folder) && !isInstalled ? here : folder;
  const prefix = cwd === folder ? "" : `${convertPathToPattern(portablePath(cwd, folder))}/`;
  // A glob may match folders, as `packages/*/src` does.
  const globs = glob === "**" ? [prefix + glob] : [prefix + glob, `${prefix}${glob}/**`];
  const entries = await globby(globs, {
    cwd,
    gitignore: gitignore && !isInstalled,
    ignore: ["**/node_modules/**"],
    expandDirectories: false,
    followSymbolicLinks: false,
    onlyFiles: false,
    objectMode: true,
  });
  return entries
    .filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink())
    .filter(({ name }) => SOURCE_FILE.test(name) && !DECLARATION_FILE.test(name))
    .map(({ path }) => join(cwd, path));
}

/** As in .gitignore, a pattern with no slash matches at any depth, and a folder covers its files. */
function matcher(folder: string, patterns: readonly string[]): (file: string) => boolean {
  const globs = patterns
    .map((pattern) => pattern.replace(/\/$/, ""))
    .filter((pattern) => pattern !== "")
    .map((pattern) => (pattern.includes("/") ? pattern.replace(/^\.\//, "") : `**/${pattern}`));
  const matches = picomatch(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  return (file) => {
    const path = portablePath(folder, file);
    // `**` does not match `..`, so a file outside the folder is tried without that prefix too.
    return matches(path) || matches(path.replace(/^(?:\.\.\/)+/, "")) || matches(file);
  };
}

function nothingIn(path: string, flags: SearchFlags): UsageError {
  const hint = flags["no-gitignore"] ? "" : " If Git ignores them, add --no-gitignore.";
  return new UsageError(`${path}: found no JavaScript or TypeScript files.${hint}`);
}
