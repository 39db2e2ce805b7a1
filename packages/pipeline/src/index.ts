export * from "./catalogue.js";
export * from "./diagnostics.js";
export * from "./environment.js";
export * from "./module.js";
export * from "./pass.js";
export * from "./pipeline.js";
export * from "./run-pipeline.js";
export * from "./unit.js";
