export { digestOptions } from "./digest-options.js";
export type * from "./logger.js";
export * from "./options.js";
export { OptionError } from "./read-options.js";
