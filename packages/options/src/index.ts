export { digestOptions, spellOptions } from "./digest-options.js";
export type * from "./logger.js";
export * from "./options.js";
export { spellDescriptions } from "./providers.js";
export { OptionError } from "./read-options.js";
