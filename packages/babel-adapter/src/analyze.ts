import { definePass, type Unit } from "@rote/hir";
import { definePipeline, internalError } from "@rote/program";
import { defaultPipeline } from "./pipeline.js";
import { transform, type TransformOptions } from "./transform.js";

/**
 * Runs a pipeline on each top-level function, and gives the units with their facts and diagnostics.
 * Throws as `transform` does, and also if a pass fails.
 */
export function analyze(source: string, options: TransformOptions = {}): Unit[] {
  const units: Unit[] = [];
  const collect = definePass({ name: "collect", run: (unit) => void units.push(unit) });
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
