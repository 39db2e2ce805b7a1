import { once } from "node:events";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeError } from "@rote/babel-adapter";
import spawn from "cross-spawn";
import { UsageError } from "../errors.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Ending {
  readonly hasPassed: boolean;
  /** Whether Rote itself was told to stop, as by Ctrl-C. */
  readonly isInterrupted: boolean;
}

export interface RunOptions {
  readonly env: Readonly<Record<string, string>>;
  /** The command's folder for temporary files, where Jest and Metro keep their caches by default. */
  readonly temporary: string;
  /** A file for all that it prints. Without one it has the terminal. */
  readonly output?: string;
}

/** The words after `--`. */
export function commandOf(name: string, words: readonly string[]): readonly string[] {
  if (words.length > 0) return words;
  throw new UsageError(`${name} needs a command to run, as in "rote ${name} -- npm test".`);
}

/** Runs a command, with no shell, to its end. */
export async function runCommand(
  [program, ...args]: readonly string[],
  { env, temporary, output }: RunOptions,
): Promise<Ending> {
  const file = output === undefined ? null : openSync(output, "w");
  const child = spawn(program!, args, {
    env: { ...process.env, ...env, TMPDIR: temporary, TEMP: temporary, TMP: temporary },
    stdio: file === null ? "inherit" : ["ignore", file, file],
  });
  let isInterrupted = false;
  const forward = (signal: NodeJS.Signals): void => {
    isInterrupted = true;
    child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const [code] = (await once(child, "exit")) as [number | null];
    return { hasPassed: code === 0, isInterrupted };
  } catch (error) {
    throw new UsageError(`Cannot run ${program}: ${describeError(error)}.`);
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
    if (file !== null) closeSync(file);
  }
}

/** Gives `use` a new folder, which is deleted afterwards. */
export async function withScratchFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "rote-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The distinct lines that a command's processes have added to a file. One that was cut short is left out. */
export function readLog(file: string): string[] {
  return existsSync(file) ? [...new Set(readFileSync(file, "utf8").split("\n").slice(0, -1))] : [];
}
