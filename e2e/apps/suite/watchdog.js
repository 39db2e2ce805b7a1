import { parentPort } from "node:worker_threads";

const PATIENCE = 120_000;

const timer = setTimeout(() => process.kill(process.pid, "SIGKILL"), PATIENCE);
parentPort.on("message", () => timer.refresh());
