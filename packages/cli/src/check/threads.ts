import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Request } from "./analyse.js";
import { runBatch, type Batch, type Queue } from "./queue.js";
import type { FileResult } from "./results.js";

/** Each thread loads and warms up its own copy of the compiler, which fewer files do not repay. */
const FILES_PER_THREAD = 1000;
/** While a thread warms up, V8's optimizer takes a second core. Only long runs repay taking that. */
const FILES_PER_BUSY_CORE = 5000;

export function threadsFor(fileCount: number): number {
  const cores = availableParallelism();
  const affordable = Math.min(cores, Math.max(cores / 2, fileCount / FILES_PER_BUSY_CORE));
  return Math.max(1, Math.floor(Math.min(affordable, fileCount / FILES_PER_THREAD)));
}

/** Analyses the files on this thread and `threads - 1` workers. The results keep the files' order. */
export async function analyseAll(
  files: readonly string[],
  request: Request,
  threads: number,
): Promise<FileResult[]> {
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const queue: Queue = { files, request, next };
  const results = new Array<FileResult>(files.length);
  const progress = process.stderr.isTTY
    ? new (await import("./progress.js")).Progress(files.length)
    : null;
  const receive = (batch: Batch): void => {
    batch.results.forEach((result, offset) => (results[batch.start + offset] = result));
    progress?.advance(batch.results.length);
  };
  const runWorker = (): Promise<unknown> => {
    // All that a worker could print is the config's warnings, which this thread has printed.
    const worker = new Worker(createRequire(import.meta.url).resolve("./worker.cjs"), {
      workerData: queue,
      stderr: true,
    });
    return once(worker.on("message", receive), "exit");
  };
  const runHere = async (): Promise<void> => {
    for (let batch; (batch = runBatch(queue)); await nextTurn()) receive(batch);
  };
  try {
    await Promise.all([...Array.from({ length: threads - 1 }, runWorker), runHere()]);
  } finally {
    progress?.stop();
  }
  return results;
}
