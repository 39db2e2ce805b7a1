import type { FunctionReport, PluginOptions } from "@rote/babel-adapter";
import type { Colors } from "./terminal.js";

export const STATUSES = ["compiled", "partly-cached", "skipped", "opted-out"] as const;

export type Status = (typeof STATUSES)[number];

const COLOR_OF = {
  compiled: "green",
  skipped: "red",
  "opted-out": "gray",
} as const;

/** A compiled function with a problem keeps the code involved out of its caches. */
export function statusOf({ status, diagnostics }: FunctionReport): Status {
  return status === "compiled" && diagnostics.length > 0 ? "partly-cached" : status;
}

export function statusLabel(status: Status): string {
  return status.replace("-", " ");
}

export function paintStatus(
  status: FunctionReport["status"],
  text: string,
  colors: Colors,
): string {
  return colors[COLOR_OF[status]](text);
}

/** The project's options, for a run that reports on the build and never fails it. */
export function inspectionOptions(options: PluginOptions): PluginOptions {
  // A build is silent about impure calls, but they cost caching, so a report has to show them.
  const environment = { validateNoImpureFunctionsInRender: true, ...options.environment };
  return { ...options, environment, panicThreshold: "none", noEmit: true };
}
