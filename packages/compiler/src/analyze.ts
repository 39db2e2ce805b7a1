import { definePass, type Unit } from "@rote/hir";
import { lowerFunction } from "@rote/lower";
import { definePipeline, internalError } from "@rote/pipeline";
import { defaultPipeline } from "./pipeline.js";
import { transform, type TransformOptions } from "./transform.js";

/**
 * Runs a pipeline on each top-level function, and gives the units with their facts and diagnostics.
 * Throws as `transform` does, and also if a pass fails.
 */
export function analyze(source: string, options: TransformOptions = {}): Unit[] {
  const units: Unit[] = [];
  const collect = definePass({ name: "collect", run: (unit) => void units.push(unit as Unit) });
  const { diagnostics } = transform(source, {
    ...options,
    compilationMode: options.compilationMode ?? "all",
    outputMode: "lint",
    pipeline: definePipeline([collect, ...(options.pipeline ?? defaultPipeline).passes]),
  });
  const failure = diagnostics.find(({ code }) => code === internalError.code);
  if (failure !== undefined) throw new Error(failure.message);
  return units;
}

/** The IR of each top-level function, as lowering leaves it. Any pass's `run` can take it from there. */
export function toIr(source: string, options: Omit<TransformOptions, "pipeline"> = {}): Unit[] {
  return analyze(source, { ...options, pipeline: definePipeline([lowerFunction]) });
}
