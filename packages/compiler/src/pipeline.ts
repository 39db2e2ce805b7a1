import { generateCode } from "@rote/codegen";
import { findDependencyLists, inferVolatility } from "@rote/containment";
import {
  analyseClosures,
  findWrites,
  inferEffects,
  inferMutableRanges,
  inferReactivity,
} from "@rote/effects";
import { findLatches, traceFlows } from "@rote/handlers";
import {
  eliminateDeadCode,
  findManualMemos,
  foldConstants,
  inlineImmediateCalls,
  outlineFunctions,
} from "@rote/optimize";
import { definePipeline, type Pipeline } from "@rote/pipeline";
import { scopePasses } from "@rote/reactive-scopes";
import { transforms } from "@rote/transforms";
import { inferTypes } from "@rote/type-inference";
import { scopeValidations, validations } from "@rote/validations";
import { SUMMARY_PASSES } from "./summary-passes.js";

export const defaultPipeline: Pipeline = definePipeline([
  ...SUMMARY_PASSES.first,
  inferTypes,
  analyseClosures,
  inferEffects,
  findWrites,
  inferMutableRanges,
  findDependencyLists,
  inferVolatility,
  inferReactivity,
  ...validations,
  ...transforms,
  foldConstants,
  eliminateDeadCode,
  inlineImmediateCalls,
  outlineFunctions,
  findManualMemos,
  traceFlows,
  findLatches,
  ...scopePasses,
  ...scopeValidations,
  generateCode,
]);
