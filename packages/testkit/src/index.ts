export { compare } from "./compare.js";
export { compile, type Compiled, type CompileOptions, type Route } from "./compile.js";
export { loadDom } from "./dom.js";
export { evaluate, toScript } from "./evaluate.js";
export { instructionAt, passesThrough, runPasses, sourceOf } from "./passes.js";
export {
  firstDifference,
  MODES,
  render,
  type Mode,
  type RenderOptions,
  type Trace,
} from "./render.js";
export { randomProgram } from "./random/program.js";
