export * from "./catalogue.js";
export { compileModule } from "./compile.js";
export { digestOptions } from "./digest-options.js";
export type { DebugValue, EventDetail, EventSuggestion, Logger, LoggerEvent } from "./events.js";
export { codeFrame, formatDiagnostic, printable, type FormatOptions } from "./format.js";
export { MAX_MODULE_NESTING, MAX_SOURCE_LENGTH } from "./limits.js";
export { mayHoldReact } from "./may-hold-react.js";
export type { CompiledModule, FunctionReport, Host, Module, Outcome } from "./module.js";
export {
  includesFile,
  resolveOptions,
  withReanimated,
  type CompilationMode,
  type EnvironmentOptions,
  type PluginOptions,
  type ResolvedOptions,
} from "./options.js";
export { abandonEdits, untouchedModule } from "./outcomes.js";
export { definePipeline, type Pipeline } from "./pipeline.js";
export { BuildError, publish } from "./publish.js";
export { OptionError } from "./read-options.js";
