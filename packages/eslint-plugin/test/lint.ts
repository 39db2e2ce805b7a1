import { ESLint as ESLint10, Linter as Linter10 } from "eslint";
import { ESLint as ESLint9, Linter as Linter9 } from "eslint9";
import plugin from "../src/index.js";

export const HOSTS = [
  { major: "9", ESLint: ESLint9, Linter: Linter9 },
  { major: "10", ESLint: ESLint10, Linter: Linter10 },
];

export const JSX = {
  files: ["**/*.{js,jsx,tsx}"],
  languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
};

/** Lints a source with the named rules on. */
export function linterFor(Linter) {
  return (source, names, { config = {}, namespace = "rote", filename = "a.jsx" } = {}) => {
    const rules = Object.fromEntries(names.map((name) => [`${namespace}/${name}`, "error"]));
    const configs = [JSX, { plugins: { [namespace]: plugin }, rules }, config];
    return new Linter().verify(source, configs, filename);
  };
}

export function applySuggestion(source, { suggestions: [{ fix }] }) {
  return source.slice(0, fix.range[0]) + fix.text + source.slice(fix.range[1]);
}
