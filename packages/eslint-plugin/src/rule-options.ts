// The options and settings of eslint-plugin-react-hooks, as the compiler's.
import type { Environment } from "@rote/babel-adapter";
import type { Rule } from "eslint";

export interface RuleOptions {
  readonly additionalHooks?: string;
  readonly requireExplicitEffectDeps?: boolean;
  readonly enableDangerousAutofixThisMayCauseInfiniteLoops?: boolean;
}

export function optionsOf({ options }: Rule.RuleContext): RuleOptions {
  return options[0] ?? {};
}

/** Adds what one rule is given to the environment that all rules share. */
export function applyOptions(context: Rule.RuleContext, environment: Partial<Environment>): void {
  const { additionalHooks, requireExplicitEffectDeps } = optionsOf(context);
  const shared = context.settings["react-hooks"] as { additionalEffectHooks?: string } | undefined;
  const patterns = [environment.additionalHooks ?? shared?.additionalEffectHooks, additionalHooks];
  environment.additionalHooks = patterns.filter(Boolean).join("|") || null;
  if (requireExplicitEffectDeps) environment.validateExplicitEffectDependencies = true;
}
