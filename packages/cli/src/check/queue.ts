import { analyseFile, type Request } from "./analyse.js";
import type { FileResult } from "./results.js";

const BATCH_SIZE = 16;

/** What every thread gets. */
export interface Queue {
  readonly files: readonly string[];
  readonly request: Request;
  /** In shared memory: the index of the first file that no thread has taken. */
  readonly next: Int32Array;
}

export interface Batch {
  readonly start: number;
  readonly results: readonly FileResult[];
}

/** Takes the next few files and analyses them. Null once all are taken. */
export function runBatch({ files, request, next }: Queue): Batch | null {
  const start = Atomics.add(next, 0, BATCH_SIZE);
  if (start >= files.length) return null;
  const taken = files.slice(start, start + BATCH_SIZE);
  return { start, results: taken.map((path) => analyseFile(path, request)) };
}
