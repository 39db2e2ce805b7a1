import { validateBlocklistedImports } from "./rules/blocklisted-imports.js";
import { validateNoCapitalizedCalls } from "./rules/capitalized-calls.js";
import { validateNoConstantReassignment } from "./rules/constants.js";
import { validateNoDerivedComputationsInEffects } from "./rules/derived-state.js";
import { validateExhaustiveEffectDependencies } from "./rules/effect-dependencies.js";
import { validateNoGlobalWrites } from "./rules/globals.js";
import { validateNoVolatileHandOver } from "./rules/hand-overs.js";
import { validateHooksUsage } from "./rules/hooks.js";
import { validateImmutability } from "./rules/immutability.js";
import { validateNoImpureFunctionsInRender } from "./rules/impure-calls.js";
import { validateNoIncompatibleLibraries } from "./rules/incompatible-libraries.js";
import { validateNoJSXInTryStatements } from "./rules/jsx-in-try.js";
import { validateExhaustiveMemoizationDependencies } from "./rules/memo-dependencies.js";
import { validateMemoizedEffectDependencies } from "./rules/memoized-effect-dependencies.js";
import { validatePreservedManualMemoization } from "./rules/preserved-memoization.js";
import { validateLocalsNotReassignedAfterRender } from "./rules/reassigned-locals.js";
import { validateNoRefAccessInRender } from "./rules/refs.js";
import { validateNoSetStateInEffects } from "./rules/set-state-in-effects.js";
import { validateNoSetStateInRender } from "./rules/set-state-in-render.js";
import { validateStaticComponents } from "./rules/static-components.js";
import { validateNoSuppressions } from "./rules/suppressions.js";
import { validateUseMemo } from "./rules/use-memo.js";
import { validateNoVoidUseMemo } from "./rules/void-use-memo.js";

export * from "./catalogue/index.js";
export {
  validateBlocklistedImports,
  validateExhaustiveEffectDependencies,
  validateExhaustiveMemoizationDependencies,
  validateHooksUsage,
  validateImmutability,
  validateLocalsNotReassignedAfterRender,
  validateMemoizedEffectDependencies,
  validateNoCapitalizedCalls,
  validateNoConstantReassignment,
  validateNoDerivedComputationsInEffects,
  validateNoGlobalWrites,
  validateNoImpureFunctionsInRender,
  validateNoIncompatibleLibraries,
  validateNoJSXInTryStatements,
  validateNoRefAccessInRender,
  validateNoSetStateInEffects,
  validateNoSetStateInRender,
  validateNoSuppressions,
  validateNoVoidUseMemo,
  validateNoVolatileHandOver,
  validatePreservedManualMemoization,
  validateStaticComponents,
  validateUseMemo,
};

/** The checks that run before scopes are built. The last two can end the pipeline. */
export const validations = [
  validateHooksUsage,
  validateNoCapitalizedCalls,
  validateUseMemo,
  validateNoVoidUseMemo,
  validateExhaustiveMemoizationDependencies,
  validateExhaustiveEffectDependencies,
  validateImmutability,
  validateLocalsNotReassignedAfterRender,
  validateNoGlobalWrites,
  validateNoRefAccessInRender,
  validateNoSetStateInRender,
  validateNoSetStateInEffects,
  validateNoDerivedComputationsInEffects,
  validateNoImpureFunctionsInRender,
  validateStaticComponents,
  validateNoJSXInTryStatements,
  validateNoIncompatibleLibraries,
  validateNoVolatileHandOver,
  validateNoSuppressions,
  validateNoConstantReassignment,
  validateBlocklistedImports,
] as const;

/** The checks that need the fact `guards`. */
export const scopeValidations = [
  validatePreservedManualMemoization,
  validateMemoizedEffectDependencies,
] as const;
