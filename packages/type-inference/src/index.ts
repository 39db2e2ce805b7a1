export { inferTypes } from "./infer-types.js";
export { badModuleDescription } from "./libraries.js";
