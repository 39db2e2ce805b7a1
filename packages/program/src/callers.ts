// Who can call a function, and so whether it may ask for a cache, which is a hook.
import type * as t from "@babel/types";
import { isStrictByDirective } from "@rote/edits";
import { forwardsRef, isComponentName, isHookName, wrapperNamed } from "@rote/knowledge";
import type { ResolvedOptions } from "@rote/options";
import type { Caching, Target } from "@rote/pipeline";
import { reactExportOf } from "./callees.js";
import {
  callsOnlyUnorderedHooks,
  callsOrderedHook,
  hookEvidence,
  unconditionalCalls,
} from "./hook-calls.js";
import { declaredKind } from "./selection.js";
import { nameOf, ownName, Role, type Callee, type FunctionSite } from "./site.js";
import type { Survey } from "./survey.js";

/** How a function is called: only where a hook may be, plainly, or in ways that nobody can see. */
type Calls = "lawful" | "plain" | "any";

/** Whether its second argument, and how many it gets, can be read without disturbing it. */
function canTellCaller(node: t.Function): boolean {
  if (node.params.length > 1 || node.params[0]?.type === "RestElement") return false;
  return node.type !== "ArrowFunctionExpression" || !isStrictByDirective(node);
}

/** The constant that holds a function, unless the function hides that name. */
export function selfNameOf(site: FunctionSite, { mentions }: Survey): string | null {
  const { role, name, scope, firstMention, mentionsEnd } = site;
  if (role !== Role.Named || name === null) return null;
  const binding = scope.lookup(name);
  // A declaration within the function that hides the name is a mention of it too.
  for (let index = firstMention; index < mentionsEnd; index++) {
    if (mentions.nodes[index]!.name === name && mentions.scopes[index]!.lookup(name) !== binding)
      return null;
  }
  return binding?.isReassigned === false ? name : null;
}

/** Whether the module makes one closure of a function, so that a mark beside it stands for that. */
function isMadeOnce({ scope }: FunctionSite): boolean {
  let outer = scope;
  while (outer.node.type === "TSModuleBlock") outer = outer.parent!;
  return outer.parent === null;
}

function mayCallHooks(site: FunctionSite): boolean {
  if (site.role === Role.Wrapped || site.role === Role.DefaultExport) return true;
  const name = nameOf(site) ?? "";
  return isHookName(name) || isComponentName(name);
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** It goes by name alone: a shadowed name can cost a cache or a few bytes, and nothing more. */
export class Callers {
  private mentions: ReadonlyMap<string, t.Node[]> | null = null;
  private hookCalls: ReadonlyMap<string, Callee[]> | null = null;
  private readonly callsOf = new Map<FunctionSite, ReadonlyMap<t.Node, unknown>>();

  constructor(
    private readonly exported: ReadonlySet<string>,
    private readonly survey: Survey,
    private readonly options: ResolvedOptions,
  ) {}

  cachingOf(site: FunctionSite, kind: Target["kind"], isOptedIn: boolean): Caching {
    const { target, compilationMode } = this.options;
    const callers = this.callersOf(site, kind, isOptedIn);
    if (callers === "plain") return "never";
    const hasMark = isMadeOnce(site) || selfNameOf(site, this.survey) !== null;
    if (callers === "any") {
      // Before React 19 a cache is a real hook, and only a component can tell that one is safe.
      const canAsk = target === "19" || (kind === "component" && canTellCaller(site.node));
      return canAsk && hasMark ? "tentative" : "never";
    }
    // On React 19 a plain call ahead of a hook can shift the order of the caches.
    if (target !== "19" || compilationMode === "all" || kind === "component") return "always";
    if (callsOrderedHook(site)) return "kept";
    return hasMark || isOptedIn ? "tentative" : "never";
  }

  private callersOf(site: FunctionSite, kind: Target["kind"], isOptedIn: boolean): Calls {
    // What calls a hook is already called where a hook may be. Before React 19 a cache asks more than `useContext`.
    const mayBranch =
      this.options.target !== "19" && kind === "component" && callsOnlyUnorderedHooks(site);
    if (site.callsHook && !mayBranch) return "lawful";
    if (this.options.compilationMode === "all") return this.onTrust(site, isOptedIn);
    if (kind === "hook" && hookEvidence(site) === "likely")
      return this.isCalledPlainly(site) ? "plain" : "any";
    // Flow checks the calls of what its keywords declare.
    if (declaredKind(site.node) !== null)
      return kind === "hook" ? "lawful" : this.onTrust(site, true);
    if (kind !== "component") return isOptedIn ? this.onTrust(site, true) : "plain";
    if (this.isLeftToReact(site)) return "lawful";
    return this.survey.called.includes(site) ? "plain" : "any";
  }

  /** Where a cache is asked for, only the module's own calls speak against it. */
  private onTrust(site: FunctionSite, isOptedIn: boolean): Calls {
    const { role, name } = site;
    if (role === Role.Wrapped || role === Role.DefaultExport) return "lawful";
    // A nameless function is a callback, and anything may call it.
    const isCalled = name === null ? !isOptedIn : this.survey.called.includes(site);
    return isCalled ? "plain" : "lawful";
  }

  private isGivenToReact(value: t.Node, { params }: t.Function): boolean {
    const callee = this.survey.wrappers.get(value);
    const wrapper = callee === undefined ? null : reactExportOf(callee);
    return wrapperNamed(wrapper) === "react" && (params.length < 2 || forwardsRef(wrapper!));
  }

  /** Whether React's `memo` or `forwardRef` gets the function, and nothing else does. */
  private isLeftToReact(site: FunctionSite): boolean {
    const { node, role, name } = site;
    const { wrappers, decorated, mentions } = this.survey;
    if (wrappers.size === 0) return false;
    const self = ownName(site);
    if (self !== null) {
      const within = mentions.nodes.slice(site.firstMention, site.mentionsEnd);
      if (within.some(({ name, type }) => name === self && type === "Identifier")) return false;
    }
    if (role === Role.Wrapped) return this.isGivenToReact(node, node);
    if (role !== Role.Named || name === null) return false;
    if (this.exported.has(name)) return false;
    this.mentions ??= groupBy(mentions.nodes, (mention) => mention.name);
    const uses = this.mentions.get(name)!.filter((mention) => !decorated.has(mention));
    const given = uses.filter((mention) => this.isGivenToReact(mention, node));
    // The one other mention is the declaration.
    return given.length > 0 && given.length === uses.length - 1;
  }

  /** Whether its module calls a hook where none may be, which shows that it is none. */
  private isCalledPlainly(site: FunctionSite): boolean {
    this.hookCalls ??= groupBy(this.survey.hookCalls, ({ node }) => (node as t.Identifier).name);
    return (this.hookCalls.get(site.name ?? "") ?? []).some(({ call, scope: { site: caller } }) => {
      if (caller === null || !mayCallHooks(caller)) return true;
      if (!this.callsOf.has(caller)) this.callsOf.set(caller, unconditionalCalls(caller.node));
      return !this.callsOf.get(caller)!.has(call);
    });
  }
}
