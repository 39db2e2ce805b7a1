import type { FunctionReport, PassedOver } from "@rote/babel-adapter";
import type { Place, Problem } from "./results.js";

export const LOST_CACHING = "lost-caching";

/** How many of a function's values are cached. Functions of one name in a file count together. */
export interface Share {
  readonly cached: number;
  readonly values: number;
}

export interface Caching extends Share {
  readonly name: string;
  readonly place: Place;
  readonly isCompiled: boolean;
}

export function cachingOf(
  functions: readonly (FunctionReport | PassedOver)[],
  placeOf: (span: FunctionReport["span"]) => Place,
): Caching[] {
  const byName = new Map<string, Caching>();
  for (const fn of functions) {
    const name = fn.name ?? "(unnamed)";
    const isCompiled = "status" in fn && fn.status === "compiled";
    const values = isCompiled ? fn.values : [];
    const other = byName.get(name);
    byName.set(name, {
      name,
      place: other?.place ?? placeOf(fn.span),
      isCompiled: isCompiled || other?.isCompiled === true,
      cached: values.filter(({ cached }) => cached).length + (other?.cached ?? 0),
      values: values.length + (other?.values ?? 0),
    });
  }
  return [...byName.values()];
}

/** Deleted code leaves fewer cached values too, so it is a loss only if more are left uncached. */
export function lossOf(now: Caching, before: Share | undefined, path: string): Problem | null {
  const { name, place, isCompiled, cached, values } = now;
  if (before === undefined || cached > before.cached) return null;
  if (isCompiled && values - cached <= before.values - before.cached) return null;
  const state = isCompiled ? `caches ${cached} of ${values} values` : "is left as written";
  return {
    code: LOST_CACHING,
    category: "Baseline",
    severity: "error",
    function: name,
    ...place,
    message: `\`${name}\` ${state}, and cached ${before.cached} of ${before.values} in the baseline`,
    library: null,
    why: "What is no longer cached is computed in every render, and its children render with it.",
    fix: `Run "rote explain ${path}" to see why, or accept it with --update-baseline.`,
    related: [],
    text: null,
    known: false,
  };
}
