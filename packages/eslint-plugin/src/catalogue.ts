import type { BuiltinCategory, Category, Environment } from "@rote/babel-adapter";

interface CategoryRule {
  readonly name: string;
  readonly description: string;
  /** Its severity in the `recommended` config, if it is there. */
  readonly recommended?: "error" | "warn";
  /** The compiler's options that its check needs. */
  readonly environment?: Partial<Environment>;
}

/** One rule for each category of diagnostic, under the name that eslint-plugin-react-hooks gives it. */
const RULE_OF_CATEGORY: Readonly<Record<BuiltinCategory, CategoryRule>> = {
  AutomaticEffectDependencies: {
    name: "automatic-effect-dependencies",
    description: "Require that each AUTODEPS can be compiled",
  },
  CapitalizedCalls: {
    name: "capitalized-calls",
    description: "Disallow calling a capitalized function, which may be a component",
    environment: { validateNoCapitalizedCalls: [] },
  },
  Config: { name: "config", description: "Require valid compiler options", recommended: "error" },
  DependencyLists: {
    name: "dependency-lists",
    description: "Require dependency lists and their callbacks to have a form that can be checked",
    environment: { validateDependencyLists: true },
  },
  EffectDependencies: {
    name: "memoized-effect-dependencies",
    description: "Require an effect's dependencies to be cached",
    environment: { validateMemoizedEffectDependencies: true },
  },
  EffectDerivationsOfState: {
    name: "no-deriving-state-in-effects",
    description: "Disallow effects that only derive state from props or state",
    environment: { validateNoDerivedComputationsInEffects: true },
  },
  EffectExhaustiveDependencies: {
    name: "exhaustive-effect-dependencies",
    description: "Require an effect to list exactly what it reads",
    environment: { validateExhaustiveEffectDependencies: "all" },
  },
  EffectSetState: {
    name: "set-state-in-effect",
    description: "Disallow setting state synchronously in an effect",
    recommended: "error",
    environment: { validateNoSetStateInEffects: true },
  },
  ErrorBoundaries: {
    name: "error-boundaries",
    description: "Disallow JSX in try, which cannot catch errors of rendering",
    recommended: "error",
    environment: { validateNoJSXInTryStatements: true },
  },
  Fire: { name: "fire", description: "Require that each fire() can be compiled" },
  Gating: { name: "gating", description: "Require valid gating directives", recommended: "error" },
  Globals: {
    name: "globals",
    description: "Disallow writing to outer variables during render",
    recommended: "error",
  },
  Hooks: {
    name: "hooks",
    description: "Require hooks to be called in the same order on every render",
    environment: { validateHookConventions: true },
  },
  Immutability: {
    name: "immutability",
    description: "Disallow mutating props, state, context and other frozen values",
    recommended: "error",
  },
  IncompatibleLibrary: {
    name: "incompatible-library",
    description: "Point out library values that change in place and cannot be cached",
    recommended: "warn",
  },
  Invariant: { name: "invariant", description: "Report internal errors of the compiler" },
  MemoDependencies: {
    name: "memo-dependencies",
    description: "Require useMemo and useCallback to list exactly what they read",
  },
  PreserveManualMemo: {
    name: "preserve-manual-memoization",
    description: "Require that useMemo and useCallback can keep their values stable",
    recommended: "error",
  },
  Purity: {
    name: "purity",
    description: "Disallow impure calls, such as Date.now(), during render",
    recommended: "error",
    environment: { validateNoImpureFunctionsInRender: true },
  },
  Refs: {
    name: "refs",
    description: "Disallow reading or writing refs during render",
    recommended: "error",
  },
  RenderSetState: {
    name: "set-state-in-render",
    description: "Disallow setting state unconditionally during render",
    recommended: "error",
  },
  StaticComponents: {
    name: "static-components",
    description: "Disallow creating components during render",
    recommended: "error",
    environment: { validateStaticComponents: true },
  },
  Suppression: {
    name: "rule-suppression",
    description: "Disallow comments that turn React's lint rules off",
  },
  Syntax: { name: "syntax", description: "Report code that parses but cannot run" },
  Todo: { name: "todo", description: "Report code that the compiler cannot handle" },
  UnsupportedSyntax: {
    name: "unsupported-syntax",
    description: "Point out syntax, such as eval, that keeps a function from being compiled",
    recommended: "warn",
  },
  UseMemo: {
    name: "use-memo",
    description: "Require useMemo to get a plain function and a literal list",
    recommended: "error",
  },
  VoidUseMemo: {
    name: "void-use-memo",
    description: "Require useMemo to return a value that is used",
    recommended: "error",
  },
};

/** A rule and the diagnostics that it reports. */
export interface DiagnosticRule extends CategoryRule {
  covers(category: Category): boolean;
  /** Codes in those categories that it leaves out. */
  readonly except?: readonly string[];
  /** Codes about an entry that it shows on the first line of the list, where disable comments stand. */
  readonly reportsAtList?: readonly string[];
  /** A code that is reported at a hook's name. Whatever else is wrong with that call's list is then shown there too. */
  readonly gathersListAt?: string;
  /** The options that it takes, as JSON Schema. */
  readonly options?: Readonly<Record<string, object>>;
}

function oneOf(...categories: readonly Category[]): DiagnosticRule["covers"] {
  return (category) => categories.includes(category);
}

export const DIAGNOSTIC_RULES: readonly DiagnosticRule[] = [
  ...Object.entries(RULE_OF_CATEGORY).map(([category, rule]) => {
    return { ...rule, covers: oneOf(category) };
  }),
  {
    name: "custom",
    description: "Report what custom passes find under categories of their own",
    recommended: "error",
    covers: (category) => !Object.hasOwn(RULE_OF_CATEGORY, category),
  },
  // The two rules that predate the compiler, which most disable comments name. Both are milder
  // than their categories.
  {
    name: "rules-of-hooks",
    description: "Require hooks to be called at the top level of a component or a hook",
    recommended: "error",
    environment: RULE_OF_CATEGORY.Hooks.environment,
    covers: oneOf("Hooks"),
    except: ["hook-as-value", "dynamic-hook"],
    options: { additionalHooks: { type: "string" } },
  },
  {
    name: "exhaustive-deps",
    description: "Require dependency lists to hold what their callbacks read",
    recommended: "warn",
    environment: {
      ...RULE_OF_CATEGORY.EffectExhaustiveDependencies.environment,
      ...RULE_OF_CATEGORY.DependencyLists.environment,
    },
    covers: oneOf("MemoDependencies", "EffectExhaustiveDependencies", "DependencyLists"),
    except: ["extra-effect-dependency"],
    reportsAtList: [
      "extra-memo-dependency",
      "needless-dependency",
      "outer-dependency",
      "ref-in-list",
      "ref-in-memo-list",
    ],
    gathersListAt: "unknown-callback",
    options: {
      additionalHooks: { type: "string" },
      requireExplicitEffectDeps: { type: "boolean" },
      enableDangerousAutofixThisMayCauseInfiniteLoops: { type: "boolean" },
      experimental_autoDependenciesHooks: { type: "array", items: { type: "string" } },
    },
  },
];
