import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "../errors.js";
import { fileUsageError } from "../failure.js";
import { GitIgnore } from "../files/git-ignore.js";
import { displayPath, inspect, portablePath } from "../files/paths.js";
import { count } from "../terminal.js";

/**
 * In the output folder: the files that Rote has written there, one to a line. It only grows, so runs
 * at one time need no lock, and each name is quoted, so a line that a full disk has cut names nothing.
 */
const RECORD = ".rote-output";

export interface Output {
  readonly path: string;
  readonly text: string;
  readonly mode?: number;
}

/** Whether Git ignores the folder and not the sources, which marks it as one for build output. */
export function isBuildFolder(outDir: string, roots: readonly string[]): boolean {
  const isIgnored = (folder: string): boolean => new GitIgnore(folder).ignoresFolder(folder);
  return isIgnored(resolve(outDir)) && !roots.some(isIgnored);
}

/**
 * Records the outputs as Rote's own. Refuses, before anything is written, if one would replace a
 * file that someone else wrote.
 */
export function claimFiles(outDir: string, outputs: readonly Output[], force: boolean): void {
  const folder = resolve(outDir);
  const record = join(folder, RECORD);
  const lineOf = ({ path }: Output): string => JSON.stringify(portablePath(folder, path));
  const own = new Set(inspect(record) ? readFileSync(record, "utf8").split(/\r?\n/) : []);
  const added = outputs.filter((output) => !own.has(lineOf(output)));
  const [first, ...others] = force ? [] : added.filter(changesFile);
  if (first !== undefined) {
    const more = others.length > 0 ? ` and ${count(others.length, "other file")}` : "";
    throw new UsageError(
      `The output would replace ${displayPath(first.path)}${more}, which Rote has no record of ` +
        "writing, so nothing was written. Choose another --out-dir, or add --force.",
    );
  }
  if (added.length === 0) return;
  try {
    mkdirSync(folder, { recursive: true });
    appendFileSync(record, `\n${added.map(lineOf).join("\n")}\n`);
  } catch (error) {
    throw fileUsageError(displayPath(record), error);
  }
}

function changesFile({ path, text }: Output): boolean {
  return inspect(path)?.isFile() === true && readFileSync(path, "utf8") !== text;
}
