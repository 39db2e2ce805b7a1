export { Fate, findAddedNames, type AddedNames } from "./added-names.js";
export * as code from "./code.js";
export type { AsWritten, Code, Original, Primitive, Snippet, Statements } from "./code.js";
export { Edits } from "./edits.js";
export { applyToAst } from "./print/ast.js";
export type { SourceMap } from "./print/source-map.js";
export { printText, type Printed, type PrintOptions } from "./print/text.js";
export * from "./syntax.js";
export { unshareNodes } from "./unshare.js";
