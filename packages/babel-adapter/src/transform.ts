// The compiler's entry points, with the files on disk as their project unless they are given one.
import * as compiler from "@rote/compiler";
import type { TransformOptions, TransformResult, Unit } from "@rote/compiler";
import { sharedProject } from "./files/shared-project.js";
import { parseFlow } from "./flow.js";

function forNode(source: string, options: TransformOptions): TransformOptions {
  const project = options.project ?? sharedProject(options.filename, source, options);
  return { parseFlow, ...options, project };
}

/**
 * Compiles a module's text, with no Babel traversal or generator. Given a `filename`, it reads the
 * project's files that the module imports.
 *
 * Throws an `OptionError` for a wrong option, a `SourceError` if the text does not parse, and a
 * `BuildError` for a fatal diagnostic or one that reaches `panicThreshold`.
 */
export function transform(source: string, options: TransformOptions = {}): TransformResult {
  return compiler.transform(source, forNode(source, options));
}

/**
 * Runs a pipeline on each top-level function, and gives the units with their facts and diagnostics.
 * Throws as `transform` does, and also if a pass fails.
 */
export function analyze(source: string, options: TransformOptions = {}): Unit[] {
  return compiler.analyze(source, forNode(source, options));
}

/** The IR of each top-level function, as lowering leaves it. Any pass's `run` can take it from there. */
export function toIr(source: string, options: Omit<TransformOptions, "pipeline"> = {}): Unit[] {
  return compiler.toIr(source, forNode(source, options));
}

/** Compiles a module's Babel tree in place, and returns whether it has changed. Throws as `transform` does. */
export function transformAst(
  parsed: compiler.ParsedModule,
  options: compiler.ResolvedOptions,
): boolean {
  const project = parsed.project ?? sharedProject(parsed.filename, parsed.source, options);
  return compiler.transformAst({ parseFlow, ...parsed, project }, options);
}
