import type * as t from "@babel/types";
import { isComponentName, isHookFileName, isHookName } from "@rote/knowledge";
import type { CompilationMode } from "@rote/options";
import type { Target } from "@rote/pipeline";
import { hookEvidence } from "./hook-calls.js";
import { hasComponentShape, mayTakeProps, namesProps } from "./shape.js";
import { nameOf, ownName, Role, type FunctionSite } from "./site.js";

type Kind = Target["kind"];

/** An anonymous default export goes by its file's name, and by how it takes its argument. */
function kindOfDefaultExport(site: FunctionSite, filename: string | null): Kind {
  const file = /([^\\/]+?)(?:[\\/]index)?\.[^\\/.]+$/.exec(filename ?? "")?.[1] ?? "";
  if (site.callsHook) {
    const isHook = isHookFileName(file) || !hasComponentShape(site);
    return isHook ? "hook" : "component";
  }
  if (isHookFileName(file) && hookEvidence(site) !== "none") return "hook";
  // `export default (row) => <tr />` may be a helper that other modules call.
  const isNamedSo = mayTakeProps(site.node) || isComponentName(file);
  return hasComponentShape(site) && isNamedSo ? "component" : "other";
}

/** What Flow's `component` and `hook` keywords declared, as hermes-parser marks it. */
export function declaredKind(node: t.Node): Kind | null {
  if ("__componentDeclaration" in node) return "component";
  return "__hookDeclaration" in node ? "hook" : null;
}

function kindByName(site: FunctionSite, name: string | null): Kind {
  if (name === null) return "other";
  if (isHookName(name)) return "hook";
  return isComponentName(name) && hasComponentShape(site) ? "component" : "other";
}

export function holdsJsx({ hasJsx, children }: FunctionSite): boolean {
  return hasJsx || children.some(holdsJsx);
}

/** Whether a function that is returned has the looks of a higher-order component's result. */
export function looksLikeComponent(site: FunctionSite): boolean {
  const name = nameOf(site);
  if (name !== null) return isComponentName(name);
  return site.hasJsx && (site.callsHook ? mayTakeProps(site.node) : namesProps(site.node));
}

/** A callback that takes nothing may be a mock's factory, which is moved above the imports. */
function isInThunk({ scope }: FunctionSite): boolean {
  for (let outer = scope.site; outer !== null; outer = outer.scope.site) {
    if (outer.role === Role.Argument && outer.node.params.length === 0) return true;
  }
  return false;
}

/** What a function is, by its name, its place and its signature. */
function apparentKind(site: FunctionSite, filename: string | null): Kind {
  switch (site.role) {
    case Role.Wrapped:
    case Role.Observed:
      return "component";
    case Role.DefaultExport:
      return kindOfDefaultExport(site, filename);
    case Role.Member: {
      // In a function, the object may be made anew in each render, around other variables.
      if (site.scope.site !== null) return "other";
      const kind = kindByName(site, site.key);
      return kind === "other" ? kindByName(site, ownName(site)) : kind;
    }
    case Role.Returned: {
      const fits = holdsJsx(site) && site.node.params.length < 2 && hasComponentShape(site);
      return fits && looksLikeComponent(site) && !isInThunk(site) ? "component" : "other";
    }
    default:
      return kindByName(site, site.name);
  }
}

export function rendersItself(site: FunctionSite): boolean {
  return site.hasJsx || hookEvidence(site) !== "none";
}

/** Whether JSX is in the functions within it, and none of those is a component or hook itself. */
function rendersInCallbacks({ children }: FunctionSite, filename: string | null): boolean {
  let hasJsx = false;
  const pending = [...children];
  for (let site = pending.pop(); site !== undefined; site = pending.pop()) {
    if (site.isSealed) continue;
    const isOwnUnit = declaredKind(site.node) !== null || apparentKind(site, filename) !== "other";
    if (isOwnUnit) return false;
    hasJsx ||= site.hasJsx;
    for (const child of site.children) pending.push(child);
  }
  return hasJsx;
}

/** What `"infer"` takes a function for. */
export function inferKind(site: FunctionSite, filename: string | null): Kind {
  const kind = declaredKind(site.node);
  if (kind !== null) return kind;
  const apparent = apparentKind(site, filename);
  if (apparent === "other" || rendersItself(site)) return apparent;
  return apparent === "component" && rendersInCallbacks(site, filename) ? apparent : "other";
}

/** The kind as which a function is compiled, or null if the mode passes it over. */
export function selectKind(
  site: FunctionSite,
  mode: CompilationMode,
  isOptedIn: boolean,
  filename: string | null,
): Kind | null {
  if (isOptedIn || (mode === "all" && site.scope.site === null)) return inferKind(site, filename);
  if (mode === "annotation") return null;
  if (mode === "syntax") return declaredKind(site.node);
  const kind = inferKind(site, filename);
  return kind === "other" ? null : kind;
}
