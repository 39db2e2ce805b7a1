export * from "./dependency-lists.js";
export * from "./hooks.js";
export * from "./libraries.js";
export * from "./memoization.js";
export * from "./mutation.js";
export * from "./rendering.js";
