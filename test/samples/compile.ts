import { transform, type TransformOptions, type TransformResult } from "@rote/compiler";

export function compile(source: string, options: TransformOptions = {}): TransformResult {
  return transform(source, { filename: "a.jsx", explain: true, ...options });
}
