export * from "./emitter.js";
export * from "./helper-source.js";
export * from "./inspecting-emitter.js";
export * from "./inspection.js";
export * from "./statement-guard.js";
export { lastArguments } from "./cache-request.js";
