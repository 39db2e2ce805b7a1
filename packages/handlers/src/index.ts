export { traceFlows } from "./flows.js";
export { findLatches } from "./latches.js";
