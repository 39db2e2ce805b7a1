import { transformSync as babel } from "@babel/core";
import * as runtime from "@rote/runtime";
import { transformSync as esbuild } from "esbuild";
import { requirePackage } from "./dom.js";

export const DEFAULT_FILENAME = "example.tsx";

export function isFlow(filename: string): boolean {
  return filename.endsWith(".flow.js");
}

/** The parser that reads Flow's `component` and `hook`. */
export function flowSyntax(): object {
  return [requirePackage("babel-plugin-syntax-hermes-parser"), { parseLangTypes: "all" }];
}

function withoutFlow(code: string): string {
  const presets = [[requirePackage("@babel/preset-flow"), { all: true }]];
  return babel(code, { configFile: false, babelrc: false, plugins: [flowSyntax()], presets })!
    .code!;
}

/** Plain CommonJS, with no types or JSX. Only a `.cjs` file is left in sloppy mode. */
export function toScript(code: string, filename: string): string {
  return esbuild(isFlow(filename) ? withoutFlow(code) : code, {
    loader: filename.endsWith(".ts") ? "ts" : filename.endsWith(".tsx") ? "tsx" : "jsx",
    jsx: "automatic",
    format: "cjs",
    target: "node20",

    supported: { "dynamic-import": false },
    banner: filename.endsWith(".cjs") ? "" : '"use strict";',
  }).code;
}

/** The same text for programs that differ only in layout, braces, comments and types. */
export function canonical(code: string, filename: string): string {
  return esbuild(toScript(code, filename), { minifySyntax: true, minifyWhitespace: true }).code;
}

export type Modules = Readonly<Record<string, unknown>>;

/** Runs a script from `toScript` and gives its exports. It can import React and `modules`. */
export function evaluate(
  script: string,
  modules: Modules = {},
  log: (...values: unknown[]) => void = console.log,
): Record<string, unknown> {
  const provided: Modules = { "@rote/runtime": runtime, ...modules };
  const require = (name: string): unknown => provided[name] ?? requirePackage(name);
  const module = { exports: {} };
  const run = new Function("module", "exports", "require", "console", script);
  run(module, module.exports, require, { ...console, log });
  return module.exports;
}
