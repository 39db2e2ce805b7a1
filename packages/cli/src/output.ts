import { fstatSync, writeFileSync } from "node:fs";
import { ExitCode } from "./errors.js";

/** Writes all of the text to standard output, or ends the run. */
export function print(text: string): void {
  const { stdout } = process;
  // To a file, the stream makes one write and ignores how much of it fitted.
  if (!fstatSync(stdout.fd).isFile()) return void stdout.write(text);
  try {
    writeFileSync(stdout.fd, text);
  } catch (error) {
    onOutputError(error as Error);
  }
}

export function onOutputError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may stop early, which is no fault.
  if (error.code === "EPIPE") return;
  process.stderr.write(`rote: cannot write to standard output: ${error.message}\n`);
  process.exit(ExitCode.Findings);
}
