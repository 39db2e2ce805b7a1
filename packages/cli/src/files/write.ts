import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { describeError, FileError } from "../errors.js";

/** Writes the whole file or, on any failure, leaves what was there. */
export function writeWhole(
  path: string,
  text: string,
  options: writeFileAtomic.Options = {},
): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, text, options);
  } catch (error) {
    throw new FileError(`Cannot write the file: ${describeError(error)}.`);
  }
}
