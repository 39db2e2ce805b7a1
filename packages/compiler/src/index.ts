import { version as manifestVersion } from "../package.json";

export { findTrusted, type TrustedUse } from "@rote/codegen";
export type { SourceMap } from "@rote/edits";
export { definePass, describeGraph, printUnit, verifyUnit } from "@rote/hir";
export type { Graph, Unit, ValueReport } from "@rote/hir";
export { includesFile, OptionError, resolveOptions } from "@rote/options";
export type {
  DebugValue,
  EnvironmentOptions,
  EventDetail,
  Logger,
  LoggerEvent,
  PluginOptions,
  ResolvedOptions,
} from "@rote/options";
export { defineDiagnostic, definePipeline } from "@rote/pipeline";
export type {
  BuiltinCategory,
  Category,
  Diagnostic,
  Environment,
  Pass,
  Pipeline,
  Span,
  Suggestion,
} from "@rote/pipeline";
export {
  MAX_MODULE_NESTING,
  Project,
  type Link,
  type SourceHost,
  type Store,
  type FunctionReport,
  type PassedOver,
  type PassReason,
} from "@rote/program";
export { MAX_SOURCE_LENGTH } from "./admit.js";
export { analyze, toIr } from "./analyze.js";
export { buildId, cacheKey } from "./cache-key.js";
export { diagnosticCodes } from "./codes.js";
export { mayHoldReact } from "./may-hold-react.js";
export { SourceError, type FlowParser } from "./parse.js";
export { defaultPipeline } from "./pipeline.js";
export { formatDiagnostic, printable } from "./report/format.js";
export { BuildError } from "./report/publish.js";
export { transformAst, type ParsedModule } from "./transform-ast.js";
export { transform, type TransformOptions, type TransformResult } from "./transform.js";

export const version: string = manifestVersion;
