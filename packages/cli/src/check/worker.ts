import { parentPort, workerData } from "node:worker_threads";
import { loadConfig } from "../config/config.js";
import { runBatch, type Queue } from "./queue.js";

const queue = workerData as Queue;

void loadConfig(queue.configPath).then(({ compiler }) => {
  for (let batch; (batch = runBatch(queue, compiler));) parentPort?.postMessage(batch);
});
