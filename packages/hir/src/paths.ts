import { code, type Code } from "@rote/edits";
import type { AccessPath } from "./facts.js";

/** The path as source text: `user?.address.city`. */
export function pathText({ variable, steps }: AccessPath): string {
  return variable.name + steps.map(({ name, optional }) => (optional ? "?." : ".") + name).join("");
}

export function pathCode({ variable, steps }: AccessPath): Code {
  let read: Code = code.identifier(variable.name);
  for (const { name, optional } of steps) read = code.member(read, name, optional);
  return read;
}

/** Whether `path` is `prefix`, or reads further into it. */
export function startsWithPath(path: AccessPath, prefix: AccessPath): boolean {
  if (path.variable !== prefix.variable || prefix.steps.length > path.steps.length) return false;
  return prefix.steps.every(({ name }, index) => name === path.steps[index]!.name);
}

export function truncatePath(path: AccessPath, length: number): AccessPath {
  if (length >= path.steps.length) return path;
  const { variable, definition, steps, read } = path;
  return { variable, definition, steps: steps.slice(0, length), read };
}

/** Drops each path that repeats another, or reads further into one. */
export function shortestPaths(paths: readonly AccessPath[]): readonly AccessPath[] {
  if (paths.length < 2) return paths;
  const keyOf = (path: AccessPath): string => pathText(path).replaceAll("?", "");
  const first = new Map(paths.toReversed().map((path) => [keyOf(path), path]));
  return paths.filter(
    (path) =>
      first.get(keyOf(path)) === path &&
      !path.steps.some((_, length) => first.has(keyOf(truncatePath(path, length)))),
  );
}
