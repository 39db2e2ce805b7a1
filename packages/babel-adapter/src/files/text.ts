import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { describeError, FileError } from "./errors.js";

/** Throws a `FileError`. */
export function readText(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new FileError(`Cannot read the file: ${describeError(error)}.`);
  }
  return decodeText(bytes);
}

/** UTF-8, or what a byte-order mark says. Other bytes are refused, as a guess would change strings. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes);
  if (encoding === null && bytes.includes(0)) {
    throw new FileError("This is a binary file, not text. If it is source code, save it as UTF-8.");
  }
  try {
    return new TextDecoder(encoding ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    const message = "The file holds bytes that are not UTF-8 text. Save it as UTF-8.";
    throw new FileError(message, firstInvalidLine(bytes));
  }
}

function firstInvalidLine(bytes: Uint8Array): number | null {
  const lines = Buffer.from(bytes).toString("latin1").split("\n");
  return lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))) + 1 || null;
}
