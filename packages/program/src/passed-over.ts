// Finds what looks like a component or a hook and was not chosen, and says why.
import type * as t from "@babel/types";
import { isComponentName, isHookName, isRenderMethod } from "@rote/knowledge";
import type { Span } from "@rote/pipeline";
import { holdsJsx } from "./callbacks.js";
import { spanOf } from "./outcomes.js";
import { inferKind, needlessCache, rendersItself } from "./selection.js";
import { hasComponentShape, mayTakeProps, namesProps, resultOf, takesProps } from "./shape.js";
import { nameOf, Role, type FunctionSite } from "./site.js";
import type { Survey } from "./survey.js";

/** Each completes "It is passed over, because". */
const MESSAGES = {
  "class-component": "it is a class, and a cache is a hook, which a class cannot call",
  "in-class": "it is inside a class, where nothing is compiled",
  "in-mock": "it is inside a mock's factory, which the test runner moves above the imports",
  nested: "it is inside a compiled function, which caches it only as a value",
  server: "its file runs only on a server, where nothing renders twice",
  async: "it is async, and a server component renders once and needs no cache",
  observer: "it is a MobX observer, which tracks its own reads and skips needless renders",
  method: "it is a method, and only functions are compiled",
  property: "it is a property of an object, and Rote cannot tell how it is then called",
  returned: "another function returns it, and Rote cannot tell how it is then called",
  argument: "it is passed to a function that Rote does not know, which may call it in its own way",
  expression: "it is only a part of an expression, and so has no name of its own",
  parameters: "its parameters are not a component's: props, and at most a ref",
  result: "its last return gives something that React cannot render",
  name: 'it is not named like a component, with a capital, or like a hook, with "use"',
  "uncertain-hook": "it calls a method that is named like a hook, but not in the way of a hook",
  "no-jsx-or-hook": "it holds no JSX of its own and calls no hook",
  mode: "compilationMode leaves out functions that do not opt in",
} as const;

export type PassReason = keyof typeof MESSAGES;

/** A function that looks like a component or a hook, and that Rote did not try to compile. */
export interface PassedOver {
  readonly name: string | null;
  readonly kind: "component" | "hook";
  readonly span: Span;
  readonly reason: PassReason;
  /** The reason, as a clause in plain words. */
  readonly message: string;
}

function isClassComponent({ role, key }: FunctionSite): boolean {
  return role === Role.ClassMember && isRenderMethod(key ?? "");
}

/** A function with JSX and no name goes by its parameter, and by where its value ends up. */
function seemsNamelessComponent(site: FunctionSite): boolean {
  const { node, role, holder, scope, topLevel } = site;
  if (role === Role.Callback || !mayTakeProps(node) || resultOf(site) == null) return false;
  if (role === Role.Returned || namesProps(node)) return true;
  const isDefault = scope.site === null && topLevel.type === "ExportDefaultDeclaration";
  return isDefault || isComponentName(holder ?? "");
}

/** What a reader would take a function for. A constructor or a factory has a capital too. */
function seemingKind(site: FunctionSite): PassedOver["kind"] | null {
  const { node, role, hasJsx, callsHook } = site;
  const name = nameOf(site) ?? "";
  if (isHookName(name)) return "hook";
  if (callsHook) return hasJsx || isComponentName(name) ? "component" : "hook";
  if (isClassComponent(site)) return holdsJsx(site) ? "component" : null;
  if (role === Role.Wrapped || role === Role.Observed) return "component";
  if (role === Role.DefaultExport) return hasJsx ? "component" : null;
  if (name === "") return hasJsx && seemsNamelessComponent(site) ? "component" : null;
  if (!isComponentName(name)) return null;
  if (rendersItself(site)) return "component";
  // Neither `Sum(a)` nor `NOW()` takes props.
  const takes = node.params.length === 0 ? name !== name.toUpperCase() : mayTakeProps(node);
  return takes && hasComponentShape(site) && resultOf(site) != null ? "component" : null;
}

function reasonOf(
  site: FunctionSite,
  isNested: boolean,
  survey: Survey,
  filename: string | null,
): PassReason {
  const { node, role, seal, possibleHooks } = site;
  const name = nameOf(site) ?? "";
  if (seal !== null) return isClassComponent(site) ? "class-component" : seal;
  if (isNested) return "nested";
  if (node.type === "ObjectMethod") return "method";
  const kind = inferKind(site, filename);
  if (kind !== "other") return needlessCache(site, kind, survey) ?? "mode";
  if (!rendersItself(site)) {
    const hasMethod = possibleHooks.length > 0 && isHookName(name);
    return hasMethod ? "uncertain-hook" : "no-jsx-or-hook";
  }
  if (role === Role.Returned) return "returned";
  if (role === Role.Argument || role === Role.Callback) return "argument";
  if (role === Role.Member) return "property";
  if (role === Role.None) return "expression";
  if (!isComponentName(name)) return "name";
  return takesProps(node) ? "result" : "parameters";
}

/**
 * @param chosen The functions that have a report, and for each whether it was compiled.
 * Cost: O(functions × their depth).
 */
export function findPassedOver(
  survey: Survey,
  chosen: ReadonlyMap<t.Node, boolean>,
  filename: string | null,
): PassedOver[] {
  const found: PassedOver[] = [];
  const visit = (site: FunctionSite, isNested: boolean): void => {
    const kind = chosen.has(site.node) ? null : seemingKind(site);
    // Within a compiled function, a callback that only has a capital or a `props` is just a value.
    if (kind !== null && (!isNested || site.callsHook || (site.hasJsx && nameOf(site) !== null))) {
      const reason = reasonOf(site, isNested, survey, filename);
      const name = reason === "class-component" ? site.holder : nameOf(site);
      found.push({ name, kind, span: spanOf(site.node), reason, message: MESSAGES[reason] });
    }
    for (const child of site.children) visit(child, isNested || chosen.get(site.node) === true);
  };
  for (const site of survey.sites) visit(site, false);
  return found.sort((a, b) => (a.span.start ?? 0) - (b.span.start ?? 0));
}
