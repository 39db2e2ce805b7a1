export { eliminateDeadCode } from "./dead-code.js";
export { foldConstants } from "./fold-constants.js";
export { inlineImmediateCalls } from "./inline-immediate-calls.js";
export { findManualMemos } from "./manual-memos.js";
export { outlineFunctions } from "./outline-functions.js";
export { propagateConstants } from "./propagate-constants.js";
