// What other tools look for in the code.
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

/** styled-jsx styles the elements that are written beside a `<style>`. */
export function stylesItsSiblings({ op, name }: Instruction): boolean {
  return op === Op.Jsx && name === "style";
}

/** A style sheet, an image or data, which a bundler turns into a constant. */
export function isAssetModule(source: string): boolean {
  return /\.(css|s[ac]ss|less|styl|json|svg|png|jpe?g|gif|webp|avif)(\?|$)/.test(source);
}
