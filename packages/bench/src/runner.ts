import { execFileSync, fork, type ChildProcess, type ForkOptions } from "node:child_process";
import type { CompilerName } from "./compilers.js";
import { loadCorpus, type CorpusName } from "./inputs/corpus.js";
import { probe } from "./setup.js";

/** Of one pass over a corpus. */
export interface Cost {
  /** CPU time of all the process's threads. */
  readonly seconds: number;
  /** The most resident memory since the process began. */
  readonly peakMiB: number;
  readonly heapMiB: number;
}

export interface Input {
  readonly corpus: CorpusName;
  readonly stride: number;
}

/** One compiler in a process of its own. Its first pass is cold, and includes loading it. */
export class Runner {
  private readonly child: ChildProcess;
  private readonly exit: Promise<void>;

  constructor(
    private readonly name: CompilerName,
    { corpus, stride }: Input,
    options: ForkOptions = {},
  ) {
    // Fetched here, so that two children never fetch at once.
    loadCorpus(corpus, Infinity);
    this.child = fork(probe("corpus-passes"), [name, corpus, String(stride)], {
      execArgv: [],
      ...options,
    });
    this.exit = new Promise((resolve) => this.child.once("exit", () => resolve()));
  }

  pass(): Promise<Cost> {
    return new Promise((resolve, reject) => {
      this.child.once("message", resolve).send("pass");
      void this.exit.then(() => reject(new Error(`${this.name} stopped within a pass.`)));
    });
  }

  /** Waits for the exit, by which V8 has written its logs. */
  close(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    return this.exit;
  }
}

/** Makes `passes` passes in a fresh process. */
export async function runAlone(
  name: CompilerName,
  input: Input,
  passes: number,
  options?: ForkOptions,
): Promise<Cost[]> {
  const runner = new Runner(name, input, options);
  const costs: Cost[] = [];
  while (costs.length < passes) costs.push(await runner.pass());
  await runner.close();
  return costs;
}

/** Runs `measure` with Rote's cache on, in the folder of each project. */
export function withCache<Result>(measure: () => Result): Result {
  const { ROTE_CACHE } = process.env;
  process.env.ROTE_CACHE = "1";
  try {
    return measure();
  } finally {
    process.env.ROTE_CACHE = ROTE_CACHE;
  }
}

/** Runs a probe that prints its answer as JSON. */
export function ask<Answer>(name: string, args: readonly string[] = [], cwd?: string): Answer {
  const output = execFileSync(process.execPath, ["--expose-gc", probe(name), ...args], {
    cwd,
    encoding: "utf8",
  });
  return JSON.parse(output);
}
