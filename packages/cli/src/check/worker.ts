import { parentPort, workerData } from "node:worker_threads";
import { runBatch, type Queue } from "./queue.js";

const queue = workerData as Queue;

for (let batch; (batch = runBatch(queue));) parentPort?.postMessage(batch);
