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
import { lowerFunction } from "@rote/lower";
import {
  eliminateDeadCode,
  findManualMemos,
  foldConstants,
  inlineImmediateCalls,
  outlineFunctions,
  propagateConstants,
} from "@rote/optimize";
import { definePipeline, type Pipeline } from "@rote/pipeline";
import { scopePasses } from "@rote/reactive-scopes";
import { eliminateRedundantPhis, enterSsa, findAccessPaths, findDominators } from "@rote/ssa";
import { transforms } from "@rote/transforms";
import { inferTypes } from "@rote/type-inference";
import { scopeValidations, validations } from "@rote/validations";

export const defaultPipeline: Pipeline = definePipeline([
  lowerFunction,
  enterSsa,
  eliminateRedundantPhis,
  findDominators,
  findAccessPaths,
  propagateConstants,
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
