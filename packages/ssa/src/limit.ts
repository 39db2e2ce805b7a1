import type { HirFunction } from "@rote/hir";
import { defineDiagnostic } from "@rote/pipeline";

/**
 * How many blocks the search for definitions may visit. A variable has a version at each branch that
 * comes after it is assigned, so thousands of both would take their product, in every later pass too.
 */
export function stepsFor({ bodySize }: HirFunction): number {
  return 100_000 + 10 * bodySize;
}

export class TooComplex extends Error {}

export const tooComplex = defineDiagnostic({
  code: "function-too-complex",
  category: "UnsupportedSyntax",
  severity: "warning",
  message: () =>
    "This function is left as written because it assigns too many variables in too many branches",
  why: "Following each variable through each branch would take a build's time and memory.",
  fix: "Split the function, or look the values up in a table.",
});
