/** A module whose syntax tree is deeper than this is left as written. */
export const MAX_MODULE_NESTING = 1500;
