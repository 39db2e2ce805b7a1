export { applyToAst, printText } from "@rote/edits";
export { helperSource } from "@rote/guards";
export { generateCode } from "./generate-code.js";
export { findTrusted, type TrustedUse } from "./trusted.js";
