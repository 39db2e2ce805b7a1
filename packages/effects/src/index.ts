export { analyseClosures } from "./closures.js";
export { inferEffects } from "./infer-effects.js";
export { inferMutableRanges } from "./mutable-ranges.js";
export { inferReactivity } from "./reactivity.js";
export { findWrites } from "./writes.js";
