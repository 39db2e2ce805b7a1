import type { Statement } from "@babel/types";
import type { OuterName, Surroundings } from "@rote/hir";
import {
  ENCLOSED_CONSTANT,
  type Caching,
  type FunctionNode,
  type HookBar,
  type Target,
} from "@rote/pipeline";
import type { OuterNames } from "./project/outer-names.js";
import type { SourceFile } from "./project/source-file.js";
import { nameOf, type FunctionSite } from "./site.js";

export class SiteTarget implements Target {
  readonly node: FunctionNode;
  readonly name: string | null;
  readonly topLevel: Statement;

  constructor(
    private readonly site: FunctionSite,
    readonly kind: Target["kind"],
    readonly caching: Caching,
    readonly selfName: string | null,
    private readonly names: OuterNames,
    readonly surroundings: Surroundings,
    readonly hookBar?: HookBar,
  ) {
    this.node = site.node as FunctionNode;
    this.name = nameOf(site);
    this.topLevel = site.topLevel;
  }

  resolve(name: string): OuterName {
    return this.names.resolve(name, this.site.scope, this.site);
  }
}

/**
 * A function on which only the rules run. They need no summary of the components that it renders, which
 * would take reading most of a project, so a name that is only a tag is left unresolved.
 */
export class CheckedTarget extends SiteTarget {
  private readonly values = new Set<string>();

  constructor(
    site: FunctionSite,
    kind: Target["kind"],
    private readonly file: SourceFile,
    hookBar?: HookBar,
  ) {
    super(site, kind, "never", null, file.names, file.surroundings, hookBar);
    for (const { type, name } of file.survey.mentions.nodes.slice(
      site.firstMention,
      site.mentionsEnd,
    ))
      if (type !== "JSXIdentifier") this.values.add(name);
  }

  override resolve(name: string): OuterName {
    const source = this.file.survey.root.bindings.get(name)?.source;
    const isNeeded =
      this.values.has(name) || (source != null && this.file.owner.graph.isDescribed(source));
    return isNeeded ? super.resolve(name) : ENCLOSED_CONSTANT;
  }
}
