import { version as manifestVersion } from "../package.json";

export { definePass, describeGraph, printUnit, verifyUnit } from "@rote/hir";
export type {
  Category,
  Diagnostic,
  Environment,
  Graph,
  Pass,
  Span,
  Suggestion,
  Unit,
  ValueReport,
} from "@rote/hir";
export {
  BuildError,
  definePipeline,
  formatDiagnostic,
  includesFile,
  MAX_MODULE_NESTING,
  MAX_SOURCE_LENGTH,
  mayHoldReact,
  OptionError,
  printable,
  resolveOptions,
} from "@rote/program";
export type {
  DebugValue,
  EnvironmentOptions,
  EventDetail,
  FunctionReport,
  Logger,
  LoggerEvent,
  Pipeline,
  PluginOptions,
  ResolvedOptions,
} from "@rote/program";
export type { SourceMap } from "@rote/codegen";
export { analyze } from "./analyze.js";
export { cacheKey } from "./cache-key.js";
export { SourceError } from "./parse.js";
export { defaultPipeline } from "./pipeline.js";
export { plugin as default, plugin } from "./plugin.js";
export { transform, type TransformOptions, type TransformResult } from "./transform.js";

export const version: string = manifestVersion;
