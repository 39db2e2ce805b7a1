import { findDependencyLists } from "@rote/containment";
import { analyseClosures, findWrites, inferEffects } from "@rote/effects";
import { definePipeline } from "@rote/pipeline";
import { inferTypes } from "@rote/type-inference";
import { screeningValidations, uncompiledValidations } from "@rote/validations";
import { SUMMARY_PASSES } from "./summary-passes.js";

/** What the rules need to know. It is much less than caching does. */
const analyses = [
  ...SUMMARY_PASSES.first,
  inferTypes,
  analyseClosures,
  inferEffects,
  findWrites,
  findDependencyLists,
];

/** Check a function that stays as written. */
export const checkPasses = definePipeline([...analyses, ...uncompiledValidations]).passes;

/** Give all that the default pipeline would report, or else skip the function. */
export const screenPasses = definePipeline([...analyses, ...screeningValidations]).passes;
