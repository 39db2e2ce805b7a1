import { findDependencyLists } from "@rote/containment";
import { analyseClosures, findWrites, inferEffects } from "@rote/effects";
import { definePipeline } from "@rote/pipeline";
import { inferTypes } from "@rote/type-inference";
import { uncompiledValidations } from "@rote/validations";
import { summaryPasses } from "./summary-passes.js";

/** Check a function that stays as written: the analyses that the rules need, and the rules. */
export const checkPasses = definePipeline([
  ...summaryPasses.first,
  inferTypes,
  analyseClosures,
  inferEffects,
  findWrites,
  findDependencyLists,
  ...uncompiledValidations,
]).passes;
