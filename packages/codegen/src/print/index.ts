export { applyToAst } from "./ast.js";
export { helperSource, type FreeName, type InlineHelper } from "./helper-source.js";
export type { SourceMap } from "./source-map.js";
export { printText, type PrintOptions, type Printed } from "./text.js";
