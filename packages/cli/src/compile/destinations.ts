import { statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { UsageError } from "../errors.js";
import { displayPath, inspect, isWithin } from "../files/paths.js";
import type { Sources } from "../files/search.js";

/**
 * Where each file goes: its path from the deepest folder that holds all the roots, under `outDir`.
 * Refuses, before anything is written, a plan that would overwrite an input.
 */
export function planDestinations(
  { files, roots }: Sources,
  outDir: string,
  hasMaps: boolean,
): Map<string, string> {
  if (inspect(outDir)?.isDirectory() === false) {
    throw new UsageError(`--out-dir ${outDir} is a file, not a folder.`);
  }
  const base = roots.reduce(commonFolder, roots[0] ?? ".");
  const destinations = new Map(
    files.map((file) => [file, join(resolve(outDir), relative(base, file))]),
  );
  const inputs = new Map(files.map((file) => [identityOf(file), file]));
  inputs.delete(null);
  for (const destination of destinations.values()) {
    for (const output of hasMaps ? [destination, `${destination}.map`] : [destination]) {
      const input = inputs.get(identityOf(output));
      if (input === undefined) continue;
      throw new UsageError(
        `The output would overwrite the input ${displayPath(input)}, so nothing was written. ` +
          "Choose another --out-dir or, if that file is earlier output, leave it out with --exclude.",
      );
    }
  }
  return destinations;
}

function commonFolder(folder: string, other: string): string {
  const parent = dirname(folder);
  return isWithin(folder, other) || parent === folder ? folder : commonFolder(parent, other);
}

/** The same for all names of one file: through links, and in any case where case does not matter. */
function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    // Nothing is there to lose. Reading or writing it will report the cause.
    return null;
  }
}
