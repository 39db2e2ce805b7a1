import type { Statement } from "@babel/types";
import type { FunctionNode, OuterBinding, Target } from "@rote/pipeline";
import type { OuterNames } from "./outer-names.js";
import { Role, type FunctionSite } from "./site.js";
import type { Survey } from "./survey.js";

export class SiteTarget implements Target {
  readonly node: FunctionNode;
  readonly name: string | null;
  readonly topLevel: Statement;

  constructor(
    private readonly site: FunctionSite,
    readonly kind: Target["kind"],
    private readonly isOptedIn: boolean,
    private readonly survey: Survey,
    private readonly names: OuterNames,
  ) {
    this.node = site.node as FunctionNode;
    this.name = nameOf(site);
    this.topLevel = site.topLevel;
  }

  get calledDirectly(): boolean {
    const { callsHook, role, name } = this.site;
    // What calls a hook is already called where a hook may be; React alone calls what it wraps.
    if (callsHook || role === Role.Wrapped || role === Role.DefaultExport) return false;
    // In "all" mode a nameless function is a callback, and anything may call it.
    return name === null ? !this.isOptedIn : this.survey.called.includes(this.site);
  }

  resolve(name: string): OuterBinding {
    return this.names.resolve(name, this.site);
  }
}

export function nameOf({ name, node }: FunctionSite): string | null {
  return name ?? (node.type === "FunctionExpression" ? (node.id?.name ?? null) : null);
}
