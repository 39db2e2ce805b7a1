export { inferTypes } from "./infer-types.js";
