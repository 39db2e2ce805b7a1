// What can be told from the text of a module or of a comment, with no parsing.

const SIGNS_OF_REACT =
  /\/\s*>|<\s*\/|use(?:[A-Z0-9]| memo| forget)|\buse\s*(?:[(<]|as\b)|\bfire\b|AUTODEPS|\/jsx(?:-dev)?-runtime|React\.createElement|\b(?:component|hook)\s+[\w$]+\s*[(<]/;

/** JSX, a hook, a directive or Flow's `component`. A text with none of them has nothing to compile. */
export function hasSignsOfReact(source: string): boolean {
  return SIGNS_OF_REACT.test(source);
}

/**
 * How Babel, TypeScript, SWC, esbuild and Rollup mark CommonJS that they made from an ES module. Its
 * hooks have lost their names: `useLabel(text)` has become `(0, _label.default)(text)`.
 */
const BUILT_COMMON_JS = /["']__esModule["'],\s*\{\s*value\b|\bexports\.__esModule\s*=[^=]/;

export function isBuiltCommonJs(source: string): boolean {
  return source.includes("__esModule") && BUILT_COMMON_JS.test(source);
}

const LINT_COMMENT = /^\s*(?:es|ox)lint-(disable-next-line|disable-line|disable|enable)(?:\s|$)/;

/** What a comment tells ESLint or oxlint to do, and for which rules. No rule means all. */
export function lintCommandIn(comment: string): { action: string; rules: string[] } | null {
  const [prefix, action] = LINT_COMMENT.exec(comment) ?? [];
  if (prefix === undefined) return null;
  const [list] = comment.slice(prefix.length).split("--");
  return { action: action!, rules: list!.match(/[^\s,]+/g) ?? [] };
}

export function suppressesFlowReactRule(comment: string): boolean {
  return /\$Flow(?:FixMe\w*|ExpectedError|Issue)\[react-rule/.test(comment);
}
