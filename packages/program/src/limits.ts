/** A module with more characters than this is left as written. */
export const MAX_SOURCE_LENGTH = 5_000_000;

/** So is one whose syntax tree is deeper than this. */
export const MAX_MODULE_NESTING = 1500;
