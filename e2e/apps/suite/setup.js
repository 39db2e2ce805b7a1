import { Worker } from "node:worker_threads";
import { afterAll, beforeEach, vi } from "vitest";

globalThis.jest = vi;

// No timeout can end an endless render, so another thread kills this fork if a test never ends.
const watchdog = new Worker("./watchdog.js");
beforeEach(() => watchdog.postMessage("next"));
afterAll(() => watchdog.terminate());
