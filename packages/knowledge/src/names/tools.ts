// What other tools look for in the code.
import type { Node } from "@babel/types";
import { Op, type Instruction } from "@rote/hir";

/** The lint rules that a comment turns off where code counts on breaking them. */
export const REACT_LINT_RULES: readonly string[] = [
  "react-hooks/exhaustive-deps",
  "react-hooks/rules-of-hooks",
];

/** The classic JSX transform reads this variable without naming it. */
export const JSX_FACTORY = "React";

/** A module that babel-plugin-macros and its like expand: `@lingui/macro`, `twin.macro`. */
export function isMacroModule(source: string): boolean {
  return source.includes("macro") && /[./]macro(\.c?js)?$/.test(source);
}

/** A worklet runs on another thread, where neither a cache nor a helper exists. */
export function isWorkletDirective(text: string): boolean {
  return text === "worklet";
}

export function isWorklet(node: Node): boolean {
  const body = "body" in node ? (node.body as Node) : null;
  return (
    body?.type === "BlockStatement" &&
    body.directives?.some(({ value }) => isWorkletDirective(value.value))
  );
}

/** `<style jsx>`, by which styled-jsx styles the element around it, and all that is written in that. */
export function isScopedStyle({ op, name, operands }: Instruction): boolean {
  return op === Op.Jsx && name === "style" && operands.some(({ key }) => key === "jsx");
}

/** A prop that Compiled and styled-components turn into a style sheet. Neither needs an import for it. */
export function isStyleProp(name: string): boolean {
  return name === "css" || name === "xcss";
}

/** `require`, `import.meta` and `import(…)`, whose arguments a bundler follows. */
export function isBundlerFunction({ op, name, node }: Instruction): boolean {
  if (op === Op.Global) return name === "require" || name === "import.meta";
  return (
    node.type === "ImportExpression" ||
    (node.type === "CallExpression" && node.callee.type === "Import")
  );
}

/** `new URL(path, import.meta.url)`, which names an asset or a worker's script. */
export function readsModuleUrl({ op, operands }: Instruction): boolean {
  return op === Op.New && operands[0]!.name === "URL";
}

/** Which argument of a hook's call Fast Refresh compares as text, to know when to reset state; or -1. */
export function argumentInRefreshSignature({ op, name, operands }: Instruction): number {
  return ["useState", "useReducer"].indexOf(op === Op.MethodCall ? name : operands[0]!.name);
}

const TEST_RUNNERS = ["jest", "vi", "vitest"];

export function isTestRunner(name: string): boolean {
  return TEST_RUNNERS.includes(name);
}

/** The `mock` of `jest.mock(…)`, and the like, which a test runner moves above the imports. */
export function isHoistedMethod(name: string): boolean {
  return name === "mock" || name === "hoisted";
}

/** Also with what compilers add to the name, as in `_jsxs2`. Only its import tells whether it is one. */
export function mayNameJsxFactory(name: string): boolean {
  return /jsx|createElement/.test(name);
}

/** A style sheet, an image or data, which a bundler turns into a constant. */
export function isAssetModule(source: string): boolean {
  return /\.(css|s[ac]ss|less|styl|json|svg|png|jpe?g|gif|webp|avif)(\?|$)/.test(source);
}
