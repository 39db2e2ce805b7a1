import { HELPER_TEXT } from "./helper-text.js";
import { INSPECTOR_TEXT } from "./inspector-text.js";

export type InlineHelper = keyof typeof HELPER_TEXT | "inspect";

/** What the helpers use and do not declare. */
export type FreeName =
  | "slotFor"
  | "scan"
  | "scanKey"
  | "hold"
  | "each"
  | "watch"
  | "equal"
  | "Array"
  | "Map"
  | "Object"
  | "Symbol"
  | "WeakMap";

const GLOBALS = ["Array", "Map", "Object", "Symbol", "WeakMap"];
const NAMES = new RegExp(`(?<!")\\b(${[...Object.keys(HELPER_TEXT), ...GLOBALS].join("|")})\\b`);

/** Each helper's text, with the names at the odd places. */
const PIECES = Object.fromEntries(
  Object.entries(HELPER_TEXT).map(([helper, text]) => [helper, text.split(NAMES)]),
);

/**
 * A function declaration that does what the runtime's `helper` does.
 * `nameOf` says how the module reaches each free name, which it may have shadowed.
 */
export function helperSource(
  helper: InlineHelper,
  localName: string,
  nameOf: (name: FreeName) => string,
): string {
  if (helper === "inspect") return `function ${localName}(table) {${INSPECTOR_TEXT}}`;
  let text = "";
  PIECES[helper]!.forEach((piece, index) => {
    text += index % 2 === 0 ? piece : piece === helper ? localName : nameOf(piece as FreeName);
  });
  return text;
}

export function isInlineHelper(name: string): name is InlineHelper {
  return name === "inspect" || Object.hasOwn(HELPER_TEXT, name);
}
