import { HELPER_TEXT } from "./helper-text.js";

export type InlineHelper = keyof typeof HELPER_TEXT;

/** What the helpers use and do not declare. */
export type FreeName = "memo" | "Map" | "Object";

const NAMES = /\b(own|byReact|memo|list|same|Map|Object)\b/;

/** Each helper's text, with the names at the odd places. */
const PIECES = {
  own: HELPER_TEXT.own.split(NAMES),
  byReact: HELPER_TEXT.byReact.split(NAMES),
  memo: HELPER_TEXT.memo.split(NAMES),
  list: HELPER_TEXT.list.split(NAMES),
  same: HELPER_TEXT.same.split(NAMES),
};

/**
 * A function declaration that does what the runtime's `helper` does.
 * `nameOf` says how the module reaches each free name, which it may have shadowed.
 */
export function helperSource(
  helper: InlineHelper,
  localName: string,
  nameOf: (name: FreeName) => string,
): string {
  let text = "";
  PIECES[helper].forEach((piece, index) => {
    text += index % 2 === 0 ? piece : piece === helper ? localName : nameOf(piece as FreeName);
  });
  return text;
}
