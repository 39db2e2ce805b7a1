import type { Statement } from "@babel/types";
import type { OuterName, Surroundings } from "@rote/hir";
import type { Caching, FunctionNode, HookBar, Target } from "@rote/pipeline";
import type { OuterNames } from "./project/outer-names.js";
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
