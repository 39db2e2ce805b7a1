import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../errors.js";
import { readLog, runCommand } from "../run/child.js";

const LAST_LINES = 30;

const NOT_COMPILED = `The command did not have Rote compile anything.
Either it does not run Rote ("rote doctor" says what to add), it does not pass on the variable
ROTE_BISECT, or a cache has served it old output. Clear such a cache, and turn it off in the command.`;

export interface Run {
  readonly hasPassed: boolean;
  /** The functions that the compiler has met, each as the JSON of its file, line and column. */
  readonly ids: readonly string[];
}

/** Runs a command again and again, each time with other functions compiled. */
export class Runner {
  runs = 0;
  private readonly output: string;

  constructor(
    private readonly command: readonly string[],
    private readonly folder: string,
  ) {
    this.output = join(folder, "output");
  }

  /** `chosen` is null for all functions. `purpose` goes into the progress line. */
  async run(chosen: readonly string[] | null, purpose: string): Promise<Run> {
    const { stderr } = process;
    const temporary = join(this.folder, String(++this.runs));
    const file = `${temporary}.json`;
    mkdirSync(temporary);
    writeFileSync(file, JSON.stringify(chosen));
    stderr.write(`Run ${this.runs}: ${purpose} … `);
    const options = { env: { ROTE_BISECT: file }, temporary, output: this.output };
    let outcome = "stopped";
    try {
      const { hasPassed, isInterrupted } = await runCommand(this.command, options);
      if (isInterrupted) throw new UsageError("The search was interrupted.");
      outcome = hasPassed ? "passes" : "fails";
      const ids = readLog(`${file}.log`);
      // The first run may fail before it comes to any, and its output says why.
      if (ids.length === 0 && (hasPassed || this.runs > 1)) throw new UsageError(NOT_COMPILED);
      return { hasPassed, ids };
    } finally {
      stderr.write(`${outcome}\n`);
      rmSync(temporary, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** The end of what the last run has printed. */
  lastOutput(): string {
    return readFileSync(this.output, "utf8").trimEnd().split("\n").slice(-LAST_LINES).join("\n");
  }
}
