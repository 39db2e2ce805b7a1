import { nameAnonymousFunctions } from "./anonymous-functions.js";
import { lowerContextAccess } from "./context-access.js";
import { inferEffectDependencies } from "./effect-dependencies.js";
import { transformFire } from "./fire.js";
import { outlineJsx } from "./jsx-outlining.js";

export * from "./catalogue.js";
export {
  inferEffectDependencies,
  lowerContextAccess,
  nameAnonymousFunctions,
  outlineJsx,
  transformFire,
};

/** The optional rewrites. Each runs only if its option is set. */
export const transforms = [
  transformFire,
  inferEffectDependencies,
  lowerContextAccess,
  nameAnonymousFunctions,
  outlineJsx,
] as const;
