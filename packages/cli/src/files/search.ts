import { dirname, resolve } from "node:path";
import { configFor, excludeMatcher } from "@rote/babel-adapter";
import { UsageError } from "../errors.js";
import { GitIgnore } from "./git-ignore.js";
import { compareText, displayPath, inspect } from "./paths.js";
import { walk, type Found, type UnreadableFolder } from "./walk.js";

export interface SearchFlags {
  readonly exclude?: readonly string[];
  readonly "no-gitignore"?: boolean;
  readonly config?: string;
}

/** The paths are absolute and sorted. */
export interface Sources extends Found {
  /** The folder that each path starts from. */
  readonly roots: readonly string[];
}

/**
 * Finds the source files that these files, folders and globs stand for, and refuses to find none.
 * A file that is named outright is taken whatever its extension, and even if Git ignores it.
 */
export function findSources(paths: readonly string[], flags: SearchFlags): Sources {
  const files = new Set<string>();
  const folders = new Map<string, UnreadableFolder>();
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
      const { base, glob } = stats ? { base: resolve(path), glob: "**" } : splitGlob(path);
      const isInstalled = /(?:^|\/)node_modules(?:\/|$)/.test(displayPath(base));
      const git = flags["no-gitignore"] || isInstalled ? null : new GitIgnore(base);
      const found = walk(base, glob, git);
      if (found.files.length + found.unreadable.length === 0) throw nothingIn(path, flags);
      for (const file of found.files) files.add(file);
      for (const folder of found.unreadable) folders.set(folder.path, folder);
      roots.push(base);
    }
  }
  const isExcluded = excludeMatcher(process.cwd(), exclude);
  const isKept = (path: string): boolean =>
    !isExcluded(path) && !isExcludedByConfig(path, flags.config);
  const kept = [...files].filter(isKept).sort(compareText);
  const unreadable = [...folders.keys()].filter(isKept).sort(compareText);
  if (kept.length + unreadable.length === 0) {
    throw new UsageError('No file is left: --exclude or "exclude" in the config covers them all.');
  }
  return { files: kept, unreadable: unreadable.map((path) => folders.get(path)!), roots };
}

/** By the path's own config, or by that of the folder in which the command runs. */
function isExcludedByConfig(path: string, configFile: string | undefined): boolean {
  return [".", dirname(path)].some((folder) => configFor(folder, { configFile }).excludes(path));
}

/** The base is as long as folders exist, so `app/[id]` and `app/(shop)` stand for themselves. */
function splitGlob(path: string): { base: string; glob: string } {
  const segments = path.split("/");
  const folderOf = (length: number): string => `${segments.slice(0, length).join("/")}/`;
  let length = 0;
  while (length < segments.length - 1 && inspect(folderOf(length + 1))?.isDirectory()) length++;
  const glob = segments.slice(length).join("/").replace(/\/$/, "");
  if (!/[*?[{(]/.test(glob)) throw new UsageError(`${path}: no such file or folder.`);
  return { base: resolve(length === 0 ? "." : folderOf(length)), glob };
}

function nothingIn(path: string, flags: SearchFlags): UsageError {
  const hint = flags["no-gitignore"] ? "" : " If Git ignores them, add --no-gitignore.";
  return new UsageError(`${path}: found no JavaScript or TypeScript files.${hint}`);
}
