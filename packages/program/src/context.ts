import type * as t from "@babel/types";
import hash from "@emotion/hash";
import { countBefore } from "@rote/hir";
import type { ResolvedOptions } from "@rote/options";
import type { Helper, ModuleContext } from "@rote/pipeline";
import type { Additions } from "./additions.js";
import { ROTE_RUNTIME, runtimeOf, sharedRuntimeOf } from "./module-format.js";
import type { Module } from "./module.js";
import { findSuppressions, type RuleSuppression } from "./suppressions.js";

/** What passes see of the module. */
export class Context implements ModuleContext {
  readonly filename: string | null;
  readonly suppressions: readonly RuleSuppression[];
  readonly sourceHash: string | null;
  private types: Map<string, t.Node> | null = null;

  constructor(
    private readonly module: Module,
    readonly options: ResolvedOptions,
    private readonly additions: Additions,
  ) {
    const { filename, comments, source } = module;
    this.filename = filename;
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

  typeNamed(name: string): t.Node | null {
    if (this.types === null) {
      this.types = new Map();
      for (const statement of this.module.program.body) {
        const node =
          statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
        if (node?.type === "TSInterfaceDeclaration" || node?.type === "TSTypeAliasDeclaration") {
          this.types.set(node.id.name, node);
        }
      }
    }
    return this.types.get(name) ?? null;
  }

  uniqueName(base: string): string {
    return this.additions.uniqueName(base);
  }

  importName(source: string, imported: string): string {
    const module = source === ROTE_RUNTIME ? sharedRuntimeOf(this.options) : source;
    return this.additions.request(module, imported);
  }

  helperName(helper: Helper): string {
    if (helper === "cache") return this.additions.request(runtimeOf(this.options), "c");
    return this.additions.request(
      this.options.sharedRuntime ? sharedRuntimeOf(this.options) : null,
      helper,
    );
  }
}
