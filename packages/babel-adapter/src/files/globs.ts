import { isAbsolute, relative, sep } from "node:path";
import { library } from "../libraries.js";

/** Parentheses that are neither an extglob's nor a choice's, as in Next.js's `app/(shop)`. */
const NAME_IN_PARENTHESES = /(?<![?*+@!\\])\(([^()|]*)\)/g;
/** Next.js's `[...slug]` and `[[...slug]]`. A glob takes `[id]` for a name by itself. */
const CATCH_ALL = /(?<!\\)\[\[?\.\.\.[^\]/]*\]\]?/g;

/** Tests whether a glob matches a path with forward slashes, or a folder that holds it. */
export function globMatcher(glob: string, options: { dot: boolean }): (path: string) => boolean {
  const literal = glob
    .replace(NAME_IN_PARENTHESES, "\\($1\\)")
    .replace(CATCH_ALL, (name) => name.replace(/[[\]]/g, "\\$&"));
  return library("picomatch")([literal, `${literal}/**`], { ...options, nonegate: true });
}

/**
 * Tests an absolute path against patterns that are relative to a folder. As in .gitignore, one with
 * no slash matches at any depth, one that starts with `!` takes files back, and the last match wins.
 */
export function excludeMatcher(
  folder: string,
  patterns: readonly string[],
): (file: string) => boolean {
  const rules = patterns.flatMap((pattern) => {
    const name = pattern.replace(/^!(?!\()/, "");
    const path = name.replace(/\/$/, "");
    if (path === "") return [];
    const glob = path.includes("/") ? path.replace(/^\.\//, "") : `**/${path}`;
    return {
      excludes: name === pattern,
      isAbsolute: isAbsolute(path),
      matches: globMatcher(glob, { dot: true }),
    };
  });
  rules.reverse();
  if (rules.length === 0) return () => false;
  return (file) => {
    const path = relative(folder, file).replaceAll(sep, "/");
    // `**` does not match `..`, so a file outside the folder is tried without that prefix too.
    const spellings = [path, path.replace(/^(?:\.\.\/)+/, "")];
    const rule = rules.find(({ isAbsolute, matches }) =>
      isAbsolute ? matches(file.replaceAll(sep, "/")) : spellings.some((each) => matches(each)),
    );
    return rule?.excludes ?? false;
  };
}
