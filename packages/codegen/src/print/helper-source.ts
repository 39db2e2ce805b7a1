import { HELPER_TEXT } from "./helper-text.js";

export type InlineHelper = keyof typeof HELPER_TEXT;

/** What the helpers use and do not declare. */
export type FreeName = "memo" | "Map" | "Object" | "Reflect";

const NAMES = /\b(?:memo|list|same|Map|Object|Reflect)\b/g;

/**
 * A function declaration that does what the runtime's `helper` does.
 * `nameOf` says how the module reaches each free name, which it may have shadowed.
 */
export function helperSource(
  helper: InlineHelper,
  localName: string,
  nameOf: (name: FreeName) => string,
): string {
  return HELPER_TEXT[helper].replace(NAMES, (name) =>
    name === helper ? localName : nameOf(name as FreeName),
  );
}
