export { resolveOptions } from "@rote/options";
export * from "./catalogue.js";
export { compileModule } from "./compile.js";
export type { Store } from "./kept/archive.js";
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
export type { Link } from "./project/project-file.js";
export { Project, type SourceHost } from "./project/project.js";
export { sharedModule, type SharedModule } from "./shared-module.js";
