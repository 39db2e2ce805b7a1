export interface ExternalFunction {
  source: string;
  importSpecifierName: string;
}

/** The `environment` options, with their defaults filled in. */
export interface Environment {
  /** Describes a module's exports; the format is in docs/libraries.md. */
  moduleTypeProvider: ((moduleName: string) => unknown) | null;
  customMacros: readonly string[];
  /** Matches further names of hooks. Its first group is the name that the hook goes by. */
  hookPattern: RegExp | null;
  enableFunctionOutlining: boolean;
  enableJsxOutlining: boolean;
  enableFire: boolean;
  enableNameAnonymousFunctions: boolean;
  enableResetCacheOnSourceFileChanges: boolean;
  lowerContextAccess: ExternalFunction | null;
  inferEffectDependencies: readonly { function: ExternalFunction; autodepsIndex: number }[] | null;
  /** A regular expression for the names of other hooks that take a callback and its list. */
  additionalHooks: string | null;
  validateUncompiledFunctions: boolean;
  validateHooksUsage: boolean;
  validateHookConventions: boolean;
  validateDependencyLists: boolean;
  validateExplicitEffectDependencies: boolean;
  validateRefAccessDuringRender: boolean;
  validateNoSetStateInRender: boolean;
  validateNoSetStateInEffects: boolean;
  validateNoDerivedComputationsInEffects: boolean;
  validateNoJSXInTryStatements: boolean;
  validateStaticComponents: boolean;
  validateMemoizedEffectDependencies: boolean;
  validatePreserveExistingMemoizationGuarantees: boolean;
  validateExhaustiveMemoizationDependencies: boolean;
  validateExhaustiveEffectDependencies: "off" | "all" | "missing-only" | "extra-only";
  validateNoVoidUseMemo: boolean;
  validateNoImpureFunctionsInRender: boolean;
  validateNoCapitalizedCalls: readonly string[] | null;
  validateBlocklistedImports: readonly string[] | null;
}

/** The options that passes read. Those that choose files and functions belong to `@rote/options`. */
export interface Options {
  /** React's major version. */
  readonly target: "17" | "18" | "19";
  readonly outputMode: "client" | "ssr" | "lint";
  /** Whether TypeScript files are written so that `tsc` accepts them, and infers the types of the source. */
  readonly keepTypes: boolean;
  readonly environment: Readonly<Environment>;
}

export const DEFAULT_ENVIRONMENT: Readonly<Environment> = {
  moduleTypeProvider: null,
  customMacros: [],
  hookPattern: null,
  enableFunctionOutlining: true,
  enableJsxOutlining: false,
  enableFire: false,
  enableNameAnonymousFunctions: false,
  enableResetCacheOnSourceFileChanges: false,
  lowerContextAccess: null,
  inferEffectDependencies: null,
  additionalHooks: null,
  validateUncompiledFunctions: false,
  validateHooksUsage: true,
  validateHookConventions: false,
  validateDependencyLists: false,
  validateExplicitEffectDependencies: false,
  validateRefAccessDuringRender: true,
  validateNoSetStateInRender: true,
  validateNoSetStateInEffects: false,
  validateNoDerivedComputationsInEffects: false,
  validateNoJSXInTryStatements: false,
  validateStaticComponents: false,
  validateMemoizedEffectDependencies: false,
  validatePreserveExistingMemoizationGuarantees: true,
  validateExhaustiveMemoizationDependencies: true,
  validateExhaustiveEffectDependencies: "off",
  validateNoVoidUseMemo: true,
  validateNoImpureFunctionsInRender: false,
  validateNoCapitalizedCalls: null,
  validateBlocklistedImports: null,
};
