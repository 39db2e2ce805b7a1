import type { Environment } from "@rote/pipeline";
import * as v from "valibot";
import type { ResolvedOptions } from "./options.js";
import { toProvider } from "./providers.js";
import type { OptionTable, OptionType } from "./read-options.js";

function oneOf(...values: string[]): OptionType {
  return {
    schema: v.pipe(v.string(), v.toLowerCase(), v.picklist(values)),
    accepts: `one of ${values.map((value) => `"${value}"`).join(", ")}`,
  };
}

/** Checks an object without copying it, so that its methods keep their `this`. */
function instanceLike(shape: v.GenericSchema, accepts: string): OptionType {
  return { schema: v.custom((value) => v.is(shape, value)), accepts };
}

/** Without the flags that make a match depend on the last. Null if the text is no pattern. */
function toPattern(given: string | RegExp): unknown {
  try {
    return new RegExp(given, typeof given === "string" ? "" : given.flags.replace(/[gy]/g, ""));
  } catch {
    return null;
  }
}

const isRecord = (value: unknown): boolean => typeof value === "object" && !Array.isArray(value);
const name = v.pipe(v.string(), v.nonEmpty());
const externalFunction = v.object({ source: name, importSpecifierName: name });

const BOOLEAN: OptionType = { schema: v.boolean(), accepts: "true or false" };
const STRINGS: OptionType = { schema: v.array(v.string()), accepts: "an array of strings" };
const EXTERNAL_FUNCTION: OptionType = {
  schema: externalFunction,
  accepts: "{ source: string, importSpecifierName: string }",
};

const OPTION_TYPES: Record<Exclude<keyof ResolvedOptions, "environment">, OptionType> = {
  compilationMode: oneOf("infer", "annotation", "syntax", "all"),
  panicThreshold: oneOf("none", "critical_errors", "all_errors"),
  target: oneOf("17", "18", "19"),
  outputMode: oneOf("client", "ssr", "lint"),
  keepTypes: BOOLEAN,
  sources: {
    schema: v.union([v.function(), STRINGS.schema]),
    accepts: "an array of strings, or a function of the file's name",
  },
  gating: EXTERNAL_FUNCTION,
  dynamicGating: { schema: v.object({ source: name }), accepts: "{ source: string }" },
  noEmit: BOOLEAN,
  eslintSuppressionRules: STRINGS,
  flowSuppressions: BOOLEAN,
  ignoreUseNoForget: BOOLEAN,
  customOptOutDirectives: STRINGS,
  ignoreCodes: STRINGS,
  sharedRuntime: {
    schema: v.union([v.boolean(), name]),
    accepts: "true, false, or the module to import the runtime from",
  },
  followImports: BOOLEAN,
  cache: BOOLEAN,
  trustImports: BOOLEAN,
  verify: BOOLEAN,
  profile: BOOLEAN,
  logger: instanceLike(
    v.object({ logEvent: v.nullish(v.function()), debugLogIRs: v.nullish(v.function()) }),
    "an object with the functions `logEvent`, `debugLogIRs` or both",
  ),
  pipeline: instanceLike(
    v.object({ passes: v.custom(Array.isArray) }),
    "the result of `definePipeline` or of a method of `defaultPipeline`",
  ),
};

const ENVIRONMENT_TYPES: Record<keyof Environment, OptionType> = {
  moduleTypeProvider: {
    schema: v.union([
      v.function(),
      v.pipe(v.custom<Record<string, unknown>>(isRecord), v.transform(toProvider)),
    ]),
    accepts: "a function of a module's name, or an object of descriptions by module name",
  },
  customMacros: {
    // React Compiler also takes [name, path]; the name covers every path from it.
    schema: v.array(
      v.union([
        name,
        v.pipe(
          v.looseTuple([name]),
          v.transform(([macro]) => macro),
        ),
      ]),
    ),
    accepts: "an array of names",
  },
  hookPattern: {
    schema: v.pipe(
      v.union([v.string(), v.instance(RegExp)]),
      v.transform(toPattern),
      v.instance(RegExp),
    ),
    accepts: "a regular expression, or the text of one",
  },
  enableFunctionOutlining: BOOLEAN,
  enableJsxOutlining: BOOLEAN,
  enableFire: BOOLEAN,
  enableNameAnonymousFunctions: BOOLEAN,
  enableResetCacheOnSourceFileChanges: BOOLEAN,
  lowerContextAccess: EXTERNAL_FUNCTION,
  inferEffectDependencies: {
    schema: v.array(
      v.object({
        function: externalFunction,
        autodepsIndex: v.pipe(v.number(), v.integer(), v.minValue(1)),
      }),
    ),
    accepts: `an array of { function: ${EXTERNAL_FUNCTION.accepts}, autodepsIndex: 1 or more }`,
  },
  additionalHooks: {
    schema: v.pipe(
      v.string(),
      v.check((text) => toPattern(text) !== null),
    ),
    accepts: "a regular expression, as a string",
  },
  validateUncompiledFunctions: BOOLEAN,
  validateHooksUsage: BOOLEAN,
  validateHookConventions: BOOLEAN,
  validateDependencyLists: BOOLEAN,
  validateExplicitEffectDependencies: BOOLEAN,
  validateRefAccessDuringRender: BOOLEAN,
  validateNoSetStateInRender: BOOLEAN,
  validateNoSetStateInEffects: BOOLEAN,
  validateNoDerivedComputationsInEffects: BOOLEAN,
  validateNoJSXInTryStatements: BOOLEAN,
  validateStaticComponents: BOOLEAN,
  validateMemoizedEffectDependencies: BOOLEAN,
  validatePreserveExistingMemoizationGuarantees: BOOLEAN,
  validateExhaustiveMemoizationDependencies: BOOLEAN,
  validateExhaustiveEffectDependencies: oneOf("off", "all", "missing-only", "extra-only"),
  validateNoVoidUseMemo: BOOLEAN,
  validateNoImpureFunctionsInRender: BOOLEAN,
  validateNoCapitalizedCalls: STRINGS,
  validateBlocklistedImports: STRINGS,
};

/** `environment` has a table of its own, and `transform` or a host reads the rest. */
const READ_ELSEWHERE = [
  "environment",
  "filename",
  "sourceMaps",
  "explain",
  "project",
  "parseFlow",
  "configFile",
  "diagnosticsOnly",
];

export const OPTION_TABLE: OptionTable = {
  prefix: "",
  types: OPTION_TYPES,
  ignored: [...READ_ELSEWHERE, "enableReanimatedCheck"],
  elsewhere: () => [
    ...READ_ELSEWHERE,
    ...Object.keys(ENVIRONMENT_TYPES).map((key) => `environment.${key}`),
  ],
};

export const ENVIRONMENT_TABLE: OptionTable = {
  prefix: "environment.",
  types: ENVIRONMENT_TYPES,
  // React Compiler's options that Rote has no use for.
  ignored: [
    "assertValidMutableRanges",
    "customHooks",
    "disableMemoizationForDebugging",
    "enableAllowSetStateFromRefsInEffects",
    "enableAssumeHooksFollowRulesOfReact",
    "enableChangeDetectionForDebugging",
    "enableChangeVariableCodegen",
    "enableCustomTypeDefinitionForReanimated",
    "enableEmitFreeze",
    "enableEmitHookGuards",
    "enableEmitInstrumentForget",
    "enableForest",
    "enableInstructionReordering",
    "enableMemoizationComments",
    "enableOptionalDependencies",
    "enablePreserveExistingManualUseMemo",
    "enablePreserveExistingMemoizationGuarantees",
    "enableTransitivelyFreezeFunctionExpressions",
    "enableTreatFunctionDepsAsConditional",
    "enableTreatRefLikeIdentifiersAsRefs",
    "enableTreatSetIdentifiersAsStateSetters",
    "enableUseTypeAnnotations",
    "flowTypeProvider",
    "inlineJsxTransform",
    "throwUnknownException__testonly",
    "validateNoDynamicallyCreatedComponentsOrHooks",
    "validateNoFreezingKnownMutableFunctions",
  ],
  elsewhere: () => Object.keys(OPTION_TYPES),
};
