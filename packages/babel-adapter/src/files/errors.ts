import { getSystemErrorMap } from "node:util";

/** A file that cannot be read as text, or written. */
export class FileError extends Error {
  override name = "FileError";

  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

/** The cause in words: "permission denied" for `EACCES: permission denied, open '…'`. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
