import { headOf, printUnit, type Options, type Pass, type Unit } from "@rote/hir";
import { internalError } from "./catalogue.js";
import type { Logger } from "./events.js";

/** A build asks the same for each of its files. */
let last: { all: readonly Pass[]; options: Options; enabled: readonly Pass[] } | null = null;

export function enabledPasses(all: readonly Pass[], options: Options): readonly Pass[] {
  const { environment, outputMode } = options;
  if (
    last?.all !== all ||
    last.options.environment !== environment ||
    last.options.outputMode !== outputMode
  ) {
    last = { all, options, enabled: all.filter((pass) => pass.enabled(options)) };
  }
  return last.enabled;
}

/** Runs a pipeline on one function. An internal error skips that function, and its stack is returned. */
export function runPasses(
  unit: Unit,
  passes: readonly Pass[],
  logger: Logger | null,
): string | null {
  for (const pass of passes) {
    try {
      pass.run(unit);
    } catch (error) {
      unit.report(internalError, headOf(unit.target.node), {
        step: `the pass "${pass.name}"`,
        error,
      });
      unit.skipped = true;
      return stackOf(error);
    }
    if (unit.skipped) break;
    if (logger?.debugLogIRs == null) continue;
    const functionName = unit.target.name;
    logger.debugLogIRs({
      kind: "debug",
      name: pass.name,
      value: printUnit(unit),
      functionName,
      unit,
    });
  }
  return null;
}

export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
