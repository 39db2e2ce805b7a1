export { resolveOptions } from "@rote/options";
export * from "./catalogue.js";
export { compileModule } from "./compile.js";
export { MAX_MODULE_NESTING } from "./limits.js";
export type {
  CompiledModule,
  FunctionReport,
  Host,
  Module,
  Outcome,
  SummaryPasses,
} from "./module.js";
export { abandonEdits, untouchedModule } from "./outcomes.js";
export type { PassedOver, PassReason } from "./passed-over.js";
export { importedModule, Project, type SourceHost } from "./project/project.js";
