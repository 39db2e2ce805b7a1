import { createRequire } from "node:module";
import { transformSync } from "@babel/core";
import plugin, { transform } from "@rote/babel-adapter";

export const require = createRequire(import.meta.url);
export const NO_CONFIG = { configFile: false, babelrc: false, browserslistConfigFile: false };

/** Each route, from a source and options to code. */
export const ROUTES = Object.entries({
  transform: (source, options = {}) => transform(source, { filename: "a.tsx", ...options }).code,
  plugin: (source, { filename = "a.tsx", ...options } = {}) =>
    transformSync(source, {
      ...NO_CONFIG,
      filename,
      parserOpts: { plugins: ["jsx", "typescript"] },
      plugins: [[plugin, options]],
    }).code,
});

export function recorder() {
  const events = [];
  return { events, logger: { logEvent: (_filename, event) => events.push(event) } };
}

export const CARD =
  "export function Card({ title }) { return <h1 style={{ title }}>{title}</h1>; }";
