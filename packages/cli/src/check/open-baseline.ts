import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "../errors.js";
import type { Arguments } from "../usage/arguments.js";
import { addLosses, countFixed, DEFAULT_BASELINE, markKnown, record } from "./baseline.js";
import type { FileResult } from "./results.js";
import type { Report } from "./summary.js";

type Flags = Arguments<"check">["values"];

export interface OpenBaseline {
  readonly tracksCaching: boolean;
  /** Updates the baseline if that was asked for, and holds the results against it. */
  apply(results: FileResult[], hasText: boolean): Promise<Pick<Report, "results" | "baseline">>;
}

function choosePath({ baseline, ...flags }: Flags): string | null {
  const updated = flags["update-baseline"] === true;
  if (flags["track-caching"] && !updated)
    throw new UsageError("--track-caching goes with --update-baseline.");
  if (!flags["no-baseline"])
    return baseline ?? (updated || existsSync(DEFAULT_BASELINE) ? DEFAULT_BASELINE : null);
  if (baseline === undefined && !updated) return null;
  throw new UsageError("--no-baseline contradicts --baseline and --update-baseline.");
}

/** Reads the baseline now, so that a broken one fails before a long run and not after it. */
export async function openBaseline(flags: Flags): Promise<OpenBaseline> {
  const path = choosePath(flags);
  if (path === null)
    return { tracksCaching: false, apply: async (results) => ({ results, baseline: null }) };
  const { readBaseline, updateBaseline } = await import("./baseline-file.js");
  const updated = flags["update-baseline"] === true;
  const stored = readBaseline(path, updated);
  const tracksCaching = flags["track-caching"] === true || stored.caching !== null;
  const folder = dirname(path);
  const apply: OpenBaseline["apply"] = async (results, hasText) => {
    const accepted = updated
      ? await updateBaseline(path, (latest) => record(latest, results, folder, tracksCaching))
      : stored;
    return {
      results: addLosses(accepted, markKnown(accepted, results, folder), folder, hasText),
      baseline: { path, updated, fixed: countFixed(stored, results, folder) },
    };
  };
  return { tracksCaching, apply };
}
