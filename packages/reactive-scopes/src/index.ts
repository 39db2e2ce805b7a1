import { pruneNonEscapingScopes } from "./escapes.js";
import { flattenScopes } from "./flatten.js";
import { inferDependencies } from "./infer-dependencies.js";
import { inferScopes } from "./infer-scopes.js";
import { mergeScopes } from "./merge-scopes.js";
import { findTraits } from "./traits.js";

export { describeScopes } from "./explain/describe.js";
export {
  findTraits,
  flattenScopes,
  inferDependencies,
  inferScopes,
  mergeScopes,
  pruneNonEscapingScopes,
};

export const scopePasses = [
  findTraits,
  inferScopes,
  flattenScopes,
  pruneNonEscapingScopes,
  inferDependencies,
  mergeScopes,
] as const;
