import { validateBlocklistedImports } from "./rules/blocklisted-imports.js";
import { validateNoCapitalizedCalls } from "./rules/capitalized-calls.js";
import { validateNoConstantReassignment } from "./rules/constants.js";
import { validateDependencyLists } from "./rules/dependency-lists.js";
import { validateNoDerivedComputationsInEffects } from "./rules/derived-state.js";
import { validateExhaustiveEffectDependencies } from "./rules/effect-dependencies.js";
import { validateEffectEvents } from "./rules/effect-events.js";
import { validateNoGlobalWrites } from "./rules/globals.js";
import { validateNoVolatileHandOver } from "./rules/hand-overs.js";
import { validateHooksUsage } from "./rules/hooks.js";
import { validateImmutability } from "./rules/immutability.js";
import { validateNoImpureFunctionsInRender } from "./rules/impure-calls.js";
import { validateNoIncompatibleLibraries } from "./rules/incompatible-libraries.js";
import { validateNoJSXInTryStatements } from "./rules/jsx-in-try.js";
import { validateListedCallbacks } from "./rules/listed-callbacks.js";
import { validateExhaustiveMemoizationDependencies } from "./rules/memo-dependencies.js";
import { validateMemoizedEffectDependencies } from "./rules/memoized-effect-dependencies.js";
import { validatePreservedManualMemoization } from "./rules/preserved-memoization.js";
import { validateLocalsNotReassignedAfterRender } from "./rules/reassigned-locals.js";
import { validateNoRefAccessInRender } from "./rules/refs.js";
import { skipIfCachingMatters } from "./rules/screening.js";
import { validateNoSetStateInEffects } from "./rules/set-state-in-effects.js";
import { validateNoSetStateInRender } from "./rules/set-state-in-render.js";
import { validateStaticComponents } from "./rules/static-components.js";
import { validateNoSuppressions } from "./rules/suppressions.js";
import {
  validateNoNewDependencies,
  validateNoUncachedDependencies,
} from "./rules/unstable-dependencies.js";
import { validateUseMemo } from "./rules/use-memo.js";
import { validateNoVoidUseMemo } from "./rules/void-use-memo.js";

export * from "./catalogue/index.js";
export {
  validateBlocklistedImports,
  validateDependencyLists,
  validateEffectEvents,
  validateExhaustiveEffectDependencies,
  validateExhaustiveMemoizationDependencies,
  validateHooksUsage,
  validateImmutability,
  validateListedCallbacks,
  validateLocalsNotReassignedAfterRender,
  validateMemoizedEffectDependencies,
  validateNoCapitalizedCalls,
  validateNoConstantReassignment,
  validateNoDerivedComputationsInEffects,
  validateNoGlobalWrites,
  validateNoImpureFunctionsInRender,
  validateNoIncompatibleLibraries,
  validateNoJSXInTryStatements,
  validateNoNewDependencies,
  validateNoRefAccessInRender,
  validateNoSetStateInEffects,
  validateNoSetStateInRender,
  validateNoSuppressions,
  validateNoUncachedDependencies,
  validateNoVoidUseMemo,
  validateNoVolatileHandOver,
  validatePreservedManualMemoization,
  validateStaticComponents,
  validateUseMemo,
};

/** The Rules of React, which hold whether or not a function is compiled. */
const rules = [
  validateHooksUsage,
  validateEffectEvents,
  validateNoCapitalizedCalls,
  validateUseMemo,
  validateNoVoidUseMemo,
  validateExhaustiveMemoizationDependencies,
  validateExhaustiveEffectDependencies,
  validateDependencyLists,
  validateListedCallbacks,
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
] as const;

/** The checks that run before scopes are built. The last two can end the pipeline. */
export const validations = [
  ...rules,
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
  validateNoUncachedDependencies,
] as const;

/** The checks for a function that stays as written. */
export const uncompiledValidations = [...rules, validateNoNewDependencies] as const;

/** The checks that need nothing of caching, after one that skips a function which others may report. */
export const screeningValidations = [
  skipIfCachingMatters,
  ...rules,
  validateNoIncompatibleLibraries,
  validateNoSuppressions,
  validateNoConstantReassignment,
  validateBlocklistedImports,
] as const;
