// Where the Rules of Hooks allow a call, which goes by a function's name and place alone.
import { isComponentName, isHookName, isUseName, rendersStory } from "@rote/knowledge";
import type { HookBar, Target } from "@rote/pipeline";
import { declaredKind, inferKind } from "./selection.js";
import { hasComponentShape } from "./shape.js";
import { nameOf, ownName, Role, type FunctionSite } from "./site.js";

/** What React takes a function for, whether or not Rote could compile it. */
export function conventionalKind(site: FunctionSite, filename: string | null): Target["kind"] {
  const { node, role, key } = site;
  if (role === Role.ClassMember) return "other";
  if (role === Role.Wrapped || role === Role.Observed) return "component";
  if (role === Role.DefaultExport) return inferKind(site, filename);
  const names = [site.name, ownName(site), key, site.defaultOf].filter((name) => name !== null);
  if (names.some((name) => isHookName(name) || isUseName(name))) return "hook";
  if (names.some(isComponentName) || rendersStory(key, filename)) return "component";
  return declaredKind(node) ?? "other";
}

/** A function with no name that takes props, calls hooks and renders, as a higher-order component's does. */
export function isNamelessComponent(site: FunctionSite): boolean {
  const isPassed = site.role !== Role.Callback && nameOf(site) === null;
  return isPassed && site.callsHook && site.hasJsx && hasComponentShape(site);
}

/** Why a function may call no hook. One with no name may be a component, unless `map` or the like calls it. */
export function hookBarOf(site: FunctionSite, filename: string | null): HookBar | undefined {
  if (site.role === Role.ClassMember) return "class";
  if (conventionalKind(site, filename) !== "other") return undefined;
  if ((nameOf(site) ?? site.defaultOf) !== null) return "function";
  const caller = site.role === Role.Callback ? site.scope.site : null;
  return caller === null ? undefined : hookBarOf(caller, filename);
}
