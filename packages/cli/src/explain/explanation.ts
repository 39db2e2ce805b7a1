import type { Diagnostic, FunctionReport, PassedOver } from "@rote/babel-adapter";
import { compileInput, optionsOf, type Input } from "../input.js";
import { inspectionOptions } from "../status.js";

export type Found = FunctionReport | PassedOver;

/** What is cached in one file. */
export interface Explanation {
  readonly input: Input;
  readonly source: string;
  /** In source order. */
  readonly functions: readonly Found[];
  /** Those that belong to none of the functions. */
  readonly diagnostics: readonly Diagnostic[];
}

/** `configFile` is the value of `--config`. */
export function explainInput(input: Input, configFile: string | undefined): Explanation {
  const options = inspectionOptions(optionsOf(input, configFile));
  const source = input.read();
  const result = compileInput(input, source, { ...options, explain: true });
  const functions = [...result.functions, ...result.passedOver].sort(
    (a, b) => (a.span.start ?? 0) - (b.span.start ?? 0),
  );
  const owned = new Set(result.functions.flatMap((fn) => fn.diagnostics));
  const diagnostics = result.diagnostics.filter((diagnostic) => !owned.has(diagnostic));
  return { input, source, functions, diagnostics };
}
