import { transform } from "sucrase";

/** The same module twice, as CommonJS without JSX or types. */
export interface Programs {
  readonly uncompiled: string;
  readonly compiled: string;
}

export function runnable(code: string, filename: string): string {
  return transform(code, {
    transforms: ["jsx", filename.endsWith(".tsx") ? "typescript" : "flow", "imports"],
    jsxRuntime: "automatic",
    production: true,
    disableESTransforms: true,
  }).code;
}
