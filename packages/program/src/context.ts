import type * as t from "@babel/types";
import hash from "@emotion/hash";
import { countBefore } from "@rote/hir";
import type { ResolvedOptions } from "@rote/options";
import type { Helper, InspectionMode, ModuleContext } from "@rote/pipeline";
import type { Additions } from "./additions.js";
import { ROTE_RUNTIME, runtimeOf, sharedRuntimeOf } from "./module-format.js";
import type { Module } from "./module.js";
import { isServerModule } from "./server-modules.js";
import { findSuppressions, type RuleSuppression } from "./suppressions.js";

function inspectionOf({ source }: Module, options: ResolvedOptions): InspectionMode | undefined {
  const { verify, profile } = options;
  return verify || profile ? { verify, profile, source } : undefined;
}

/** What passes see of the module. */
export class Context implements ModuleContext {
  readonly filename: string | null;
  readonly suppressions: readonly RuleSuppression[];
  readonly sourceHash: string | null;
  readonly inspection: InspectionMode | undefined;
  private serverOnly: boolean | null = null;

  constructor(
    private readonly module: Module,
    readonly options: ResolvedOptions,
    private readonly additions: Additions,
  ) {
    const { filename, comments, source } = module;
    this.filename = filename;
    this.inspection = inspectionOf(module, options);
    this.suppressions = findSuppressions(comments, source, options);
    // Line endings differ between checkouts, and the output should not.
    this.sourceHash = options.environment.enableResetCacheOnSourceFileChanges
      ? hash(source.replaceAll("\r\n", "\n"))
      : null;
  }

  hasCommentWithin({ start, end }: Pick<t.Node, "start" | "end">): boolean {
    const { comments } = this.module;
    const next = countBefore(comments, start!, (comment) => comment.start!);
    return next < comments.length && comments[next]!.start! < end!;
  }

  importOf(source: string): t.Node | null {
    const imports = (node: t.Node): boolean =>
      node.type === "ImportDeclaration" &&
      node.source.value === source &&
      (node.importKind ?? "value") === "value";
    return this.module.program.body.find(imports) ?? null;
  }

  isServerOnly(): boolean {
    return (this.serverOnly ??= isServerModule(this.module));
  }

  uniqueName(base: string): string {
    return this.additions.uniqueName(base);
  }

  importName(source: string, imported: string): string {
    const module = source === ROTE_RUNTIME ? sharedRuntimeOf(this.options) : source;
    return this.additions.request(module, imported);
  }

  helperName(helper: Helper): string {
    if (helper === "cache") {
      // Before React 19 a cache is a real hook, which Fast Refresh has to see come and go.
      const isSeen = this.sourceHash !== null && this.options.target !== "19";
      return this.additions.request(runtimeOf(this.options), "c", isSeen ? "useCache" : undefined);
    }
    return this.additions.request(
      this.options.sharedRuntime ? sharedRuntimeOf(this.options) : null,
      helper,
    );
  }
}

function refuseEdit(): never {
  throw new Error("A function that is only summarised cannot be edited.");
}

/** What the passes that only read see of a module. */
export function readingContext(module: Module, options: ResolvedOptions): ModuleContext {
  return {
    filename: module.filename,
    options,
    inspection: inspectionOf(module, options),
    suppressions: [],
    sourceHash: null,
    hasCommentWithin: () => false,
    importOf: () => null,
    isServerOnly: () => false,
    uniqueName: refuseEdit,
    importName: refuseEdit,
    helperName: refuseEdit,
  };
}
