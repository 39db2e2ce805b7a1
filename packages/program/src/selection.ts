import type * as t from "@babel/types";
import { isComponentName, isHookFileName, isHookName } from "@rote/knowledge";
import type { CompilationMode } from "@rote/options";
import type { Target } from "@rote/pipeline";
import { rendersInCallbacks } from "./callbacks.js";
import { hookEvidence } from "./hook-calls.js";
import { isClientModule } from "./server-modules.js";
import { hasComponentShape, mayTakeProps } from "./shape.js";
import { Role, type FunctionSite } from "./site.js";
import type { Survey } from "./survey.js";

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
  if (isHookName(name) || site.matchesHookPattern) return "hook";
  return isComponentName(name) && hasComponentShape(site) ? "component" : "other";
}

/** What a function is, by its name, its place and its signature. */
function apparentKind(site: FunctionSite, filename: string | null): Kind {
  switch (site.role) {
    case Role.Wrapped:
    case Role.Observed:
      return "component";
    case Role.DefaultExport:
      return kindOfDefaultExport(site, filename);
    default:
      return kindByName(site, site.name);
  }
}

/** Whether the file passes it to MobX's `observer`. */
export function isObserved(site: FunctionSite, survey: Survey): boolean {
  return site.role === Role.Observed || survey.observed.includes(site);
}

/** Why a function has no use for a cache, so that nothing is wrong with its having none. */
export function needlessCache(
  site: FunctionSite,
  kind: Kind,
  survey: Survey,
): "server" | "async" | "observer" | null {
  if (survey.isServerOnly) return "server";
  if (kind !== "component") return null;
  if (site.node.async) return isClientModule(survey.root.node as t.Program) ? null : "async";
  return isObserved(site, survey) ? "observer" : null;
}

export function rendersItself(site: FunctionSite): boolean {
  return site.hasJsx || hookEvidence(site) !== "none";
}

/** Whether a function within it is a component or a hook, which makes it a factory of those. */
function holdsUnit({ children }: FunctionSite, filename: string | null): boolean {
  return children.some(
    (site) =>
      !site.isSealed &&
      ((declaredKind(site.node) ?? apparentKind(site, filename)) !== "other" ||
        holdsUnit(site, filename)),
  );
}

/** What `"infer"` takes a function for. */
export function inferKind(site: FunctionSite, filename: string | null): Kind {
  const kind = declaredKind(site.node);
  if (kind !== null) return kind;
  const apparent = apparentKind(site, filename);
  if (apparent === "other" || rendersItself(site)) return apparent;
  const renders = apparent === "component" && rendersInCallbacks(site);
  return renders && !holdsUnit(site, filename) ? apparent : "other";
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
