export { findAccessPaths } from "./access-paths.js";
export { findDominators } from "./dominators.js";
export { enterSsa } from "./enter-ssa.js";
export { eliminateRedundantPhis } from "./redundant-phis.js";
export { tooComplex } from "./limit.js";
