// With these, a pass of one's own needs no other import.
export { code, Edits, type Code } from "@rote/edits";
export {
  defineDiagnostic,
  type DiagnosticEntry,
  type ExternalFunction,
  type Pass,
  type Target,
} from "@rote/pipeline";

export * from "./conduct.js";
export * from "./facts.js";
export * from "./guards.js";
export * from "./handlers.js";
export * from "./instruction.js";
export * from "./op.js";
export * from "./origins.js";
export * from "./paths.js";
export * from "./print.js";
export { printInstruction } from "./print-values.js";
export * from "./scopes.js";
export * from "./search.js";
export * from "./structure.js";
export * from "./surroundings.js";
export * from "./tables.js";
export * from "./types.js";
export * from "./unit.js";
export * from "./values.js";
export * from "./verify.js";
