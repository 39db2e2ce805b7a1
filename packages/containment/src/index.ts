export { findDependencyLists } from "./dependency-lists.js";
export { inferVolatility } from "./volatility.js";
