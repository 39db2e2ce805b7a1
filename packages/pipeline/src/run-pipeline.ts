import { Edits } from "@rote/edits";
import { internalError } from "./catalogue.js";
import { headOf, type Diagnostic } from "./diagnostics.js";
import type { Options } from "./environment.js";
import type { Pass } from "./pass.js";
import type { FunctionUnit } from "./unit.js";

/** The last answer for each list of passes. A build asks the same for every file. */
const answers = new WeakMap<readonly Pass[], { options: Options; enabled: readonly Pass[] }>();

/** The passes that run under these options. Each sees only the fields that the answer is kept by. */
export function enabledPasses(
  all: readonly Pass[],
  { target, outputMode, keepTypes, environment }: Options,
): readonly Pass[] {
  const last = answers.get(all);
  const isSame =
    last?.options.environment === environment &&
    last.options.target === target &&
    last.options.keepTypes === keepTypes &&
    last.options.outputMode === outputMode;
  if (isSame) return last.enabled;
  const options = { target, outputMode, keepTypes, environment };
  const enabled = all.filter((pass) => pass.enabled(options));
  answers.set(all, { options, enabled });
  return enabled;
}

/** Runs a pass, with its edits going to `rewrites` unless it keeps the facts true. */
function runPass(pass: Pass, unit: FunctionUnit, rewrites: Edits): void {
  const { edits } = unit;
  if (!pass.keepsFacts) unit.edits = rewrites;
  pass.run(unit);
  unit.edits = edits;
}

function placeOf({ code, span }: Diagnostic): string {
  return `${code} ${span.start} ${span.end}`;
}

/**
 * Finds the facts anew after a rewrite, and makes again the edits that rested on the old ones.
 * The passes have already made their rewrites, and only their new reports are kept.
 */
function analyseAgain(unit: FunctionUnit, passes: readonly Pass[], rewrites: Edits): void {
  const { diagnostics } = unit;
  const reported = new Set(diagnostics.map(placeOf));
  const { length } = diagnostics;
  unit.facts.clear();
  unit.rewrites = rewrites;
  unit.edits = rewrites.copy();
  try {
    for (const pass of passes) {
      if (pass.keepsFacts || pass.provides.length > 0) runPass(pass, unit, new Edits());
      if (unit.skipped) return;
    }
  } finally {
    for (const again of diagnostics.splice(length))
      if (!reported.has(placeOf(again))) diagnostics.push(again);
  }
}

/** Runs a pipeline on one function. An internal error skips that function, and its stack is returned. */
export function runPipeline(
  unit: FunctionUnit,
  passes: readonly Pass[],
  afterPass: ((pass: Pass) => void) | null = null,
): string | null {
  const rewrites = new Edits();
  let analysed = rewrites.revision;
  for (let index = 0; index < passes.length; index++) {
    const pass = passes[index]!;
    try {
      runPass(pass, unit, rewrites);
      if (rewrites.revision !== analysed && !unit.skipped) {
        analysed = rewrites.revision;
        analyseAgain(unit, passes.slice(0, index + 1), rewrites);
      }
    } catch (error) {
      unit.report(internalError, headOf(unit.target.node), {
        step: `the pass "${pass.name}"`,
        error,
      });
      unit.skipped = true;
      return stackOf(error);
    }
    if (unit.skipped) break;
    afterPass?.(pass);
  }
  return null;
}

export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
