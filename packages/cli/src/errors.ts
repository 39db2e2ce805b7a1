import { getSystemErrorMap } from "node:util";

export enum ExitCode {
  Clean = 0,
  Findings = 1,
  Usage = 2,
}

/** A fault in the arguments, the config file or the baseline. It ends the run. */
export class UsageError extends Error {}

/** A file that cannot be read as text, or written. The other files go on. */
export class FileError extends Error {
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
