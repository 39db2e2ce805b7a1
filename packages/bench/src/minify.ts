import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { growth } from "./report.js";

/** Plain JavaScript, without types, JSX or unused imports. */
export function toJavaScript(code: string, filename: string, minify = false): string {
  const loader = filename.endsWith(".ts") ? "ts" : "tsx";
  return transformSync(code, { loader, jsx: "automatic", format: "esm", minify }).code;
}

export interface Size {
  readonly minified: number;
  readonly gzipped: number;
}

/** Of modules that are minified one by one, and then gzipped together. */
export function sizeOf(modules: readonly (readonly [code: string, filename: string])[]): Size {
  const text = modules.map(([code, filename]) => toJavaScript(code, filename, true)).join("\n");
  return { minified: Buffer.byteLength(text), gzipped: gzipSync(text).length };
}

export function growths(after: Size, before: Size): string[] {
  return [growth(after.minified, before.minified), growth(after.gzipped, before.gzipped)];
}
