import type { Type, Unit } from "@rote/hir";
import { defineDiagnostic } from "@rote/pipeline";
import { describeKnownLibrary } from "./known-libraries.js";
import { readModuleDescription } from "./module-descriptions.js";

export const badModuleDescription = defineDiagnostic<{ source: string; problem: string }>({
  code: "bad-module-description",
  category: "Config",
  severity: "error",
  fatal: true,
  message: ({ source, problem }) =>
    `\`moduleTypeProvider\` cannot describe the module "${source}": ${problem}`,
  why: "Rote trusts a description when it decides what to cache, so it does not guess at a broken one.",
  fix: "Correct the description, or return `null` for this module.",
});

type Provider = (source: string) => unknown;

/** Each provider's answers: a type, null for an unknown module, or what is wrong. */
const answers = new WeakMap<Provider, Map<string, Type | string | null>>();
const NO_PROVIDER: Provider = () => null;

function describe(source: string, provider: Provider): Type | string | null {
  try {
    const description = provider(source) ?? null;
    if (description === null) return describeKnownLibrary(source);
    return readModuleDescription(description, source);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/** The type of a module's namespace object. The user's description replaces Rote's own. */
export function moduleType(source: string, unit: Unit<never>): Type | null {
  const provider = unit.environment.moduleTypeProvider ?? NO_PROVIDER;
  let known = answers.get(provider);
  if (known === undefined) answers.set(provider, (known = new Map()));
  let answer = known.get(source);
  if (answer === undefined) known.set(source, (answer = describe(source, provider)));
  if (typeof answer !== "string") return answer;
  if (!unit.skipped)
    unit.report(badModuleDescription, unit.target.node, { source, problem: answer });
  unit.skipped = true;
  return null;
}
