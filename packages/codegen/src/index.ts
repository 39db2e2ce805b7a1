export { generateCode } from "./generate-code.js";
export * from "./print/index.js";
