import { readdirSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { describeError, FileError, globMatcher } from "@rote/babel-adapter";
import type { GitIgnore } from "./git-ignore.js";

const SOURCE_FILE = /\.(?:[cm]?[jt]s|[jt]sx)$/;
const DECLARATION_FILE = /\.d\.(?:[^./]+\.)?[cm]?ts$/;

export interface UnreadableFolder {
  readonly path: string;
  readonly error: FileError;
}

export interface Found {
  readonly files: readonly string[];
  readonly unreadable: readonly UnreadableFolder[];
}

/** Tests whether a folder, by its path from the base, may hold a match of the glob. */
function folderMatcher(glob: string): (path: string) => boolean {
  // From the first of these on, the glob's segments no longer stand for one name each.
  const fixed = glob
    .replace(/[^/]*(?:\*\*|[{(]).*/s, "")
    .split("/")
    .filter(Boolean);
  const levels = fixed.map((segment) => globMatcher(segment, { dot: false }));
  const mayHaveDots = /(?:^|[/{,(|])\./.test(glob);
  return (path) =>
    path
      .split("/")
      .every((name, depth) => levels[depth]?.(name) ?? (mayHaveDots || name[0] !== "."));
}

/**
 * The source files under a folder that match a glob. Libraries for this match .gitignore without
 * case, and either stop at a folder that they cannot read or say nothing of it.
 */
export function walk(base: string, glob: string, git: GitIgnore | null): Found {
  const matches = globMatcher(glob, { dot: false });
  const mayHoldMatch = folderMatcher(glob);
  const files: string[] = [];
  const unreadable: UnreadableFolder[] = [];
  const entriesOf = (path: string): Dirent[] => {
    try {
      return readdirSync(path, { withFileTypes: true });
    } catch (cause) {
      const error = new FileError(`Cannot read the folder: ${describeError(cause)}.`);
      unreadable.push({ path, error });
      return [];
    }
  };
  const visit = (folder: string, prefix: string): void => {
    if (git?.ignoresFolder(folder)) return;
    for (const entry of entriesOf(folder)) {
      const { name } = entry;
      const path = join(folder, name);
      if (entry.isDirectory()) {
        if (name !== "node_modules" && mayHoldMatch(prefix + name))
          visit(path, `${prefix}${name}/`);
      } else if (isSource(entry) && matches(prefix + name) && !git?.ignoresFile(path)) {
        files.push(path);
      }
    }
  };
  visit(base, "");
  return { files, unreadable };
}

function isSource(entry: Dirent): boolean {
  const isFile = entry.isFile() || entry.isSymbolicLink();
  return isFile && SOURCE_FILE.test(entry.name) && !DECLARATION_FILE.test(entry.name);
}
