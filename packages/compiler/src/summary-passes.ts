import type { File } from "@babel/types";
import { findDependencyLists } from "@rote/containment";
import { analyseClosures, inferEffects, inferMutableRanges } from "@rote/effects";
import { traceFlows } from "@rote/handlers";
import { lowerFunction } from "@rote/lower";
import { propagateConstants } from "@rote/optimize";
import type { SummaryPasses } from "@rote/program";
import { eliminateRedundantPhis, enterSsa, findAccessPaths, findDominators } from "@rote/ssa";
import { summarise } from "@rote/summaries";
import { inferTypes } from "@rote/type-inference";
import { MAX_SOURCE_LENGTH } from "./admit.js";
import { parseModule, type FlowParser } from "./parse.js";

/** Summaries come from the passes that compile, up to those that decide what is cached. */
export const SUMMARY_PASSES: Omit<SummaryPasses, "parse"> = {
  first: [
    lowerFunction,
    enterSsa,
    eliminateRedundantPhis,
    findDominators,
    findAccessPaths,
    propagateConstants,
  ],
  last: [
    inferTypes,
    analyseClosures,
    inferEffects,
    inferMutableRanges,
    findDependencyLists,
    traceFlows,
    summarise,
  ],
};

export function summaryPasses(parseFlow: FlowParser | undefined): SummaryPasses {
  const parse: SummaryPasses["parse"] = (source, filename) => {
    if (source.length > MAX_SOURCE_LENGTH) return null;
    try {
      const { program, comments } = parseModule(
        source.charCodeAt(0) === 0xfeff ? source.slice(1) : source,
        filename,
        parseFlow && ((text): File => parseFlow(text, true)),
      );
      return { program, comments: comments ?? [], source, filename };
    } catch {
      // The build reports it, if it is a fault.
      return null;
    }
  };
  return { ...SUMMARY_PASSES, parse };
}
