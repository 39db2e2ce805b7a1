import { isComponentName, isHookName } from "@rote/knowledge";
import { ENCLOSED_CONSTANT, GLOBAL_BINDING, type OuterBinding, type WhenRun } from "@rote/pipeline";
import type { Binding, LexicalScope } from "./scope.js";
import { Role, type FunctionSite } from "./site.js";
import type { Survey } from "./survey.js";
import { findVolatileFunctions } from "./volatile-functions.js";

/** Says what the names around a function mean, and which of them change. */
export class OuterNames {
  private readonly scopesWithChanges = new Set<LexicalScope>();
  private readonly assignedGlobals = new Set<string>();
  private readonly mutated: readonly Binding[];
  private changing: Set<Binding> | null = null;
  private volatileFunctions: ReadonlyMap<string, WhenRun> | null = null;

  constructor(private readonly survey: Survey) {
    const { nodes, scopes } = survey.assignments;
    nodes.forEach(({ name }, index) => {
      const binding = scopes[index]!.lookup(name);
      if (binding === undefined) return void this.assignedGlobals.add(name);
      binding.isReassigned = true;
      this.scopesWithChanges.add(binding.scope);
    });
    this.mutated = survey.containers.mutated();
    if (this.mutated.length > 0) this.scopesWithChanges.add(survey.root);
  }

  resolve(name: string, site: FunctionSite): OuterBinding {
    // Only the function itself sees the name that a function expression gives it.
    if (site.node.type === "FunctionExpression" && site.node.id?.name === name)
      return ENCLOSED_CONSTANT;
    const binding = site.scope.lookup(name);
    if (binding === undefined) {
      return this.assignedGlobals.has(name) ? { ...GLOBAL_BINDING, changes: true } : GLOBAL_BINDING;
    }
    const { source, imported, scope, isReassigned } = binding;
    if (source !== null && !isReassigned)
      return { kind: "import", source, imported, changes: false };
    const changes =
      isReassigned || this.differsByRender(binding, site) || this.readsChanging(binding);
    if (scope.parent !== null) return { kind: "enclosing", source: null, imported: null, changes };
    const whenRun = (this.volatileFunctions ??= findVolatileFunctions(this.survey)).get(name);
    return { kind: "module", source: null, imported: null, changes, whenRun };
  }

  /**
   * A function that is made and called within another one's render keeps its cache, while the
   * variables around it are new each time:
   *   function Outer({ id }) { const useKey = () => useThing([id]); useKey(); }
   */
  private differsByRender({ scope }: Binding, site: FunctionSite): boolean {
    const { name } = site;
    if (scope.site === null || name === null) return false;
    return isHookName(name) ? scope.site.callsHook : this.survey.called.includes(site);
  }

  private readsChanging(binding: Binding): boolean {
    for (let scope: LexicalScope | null = binding.scope; scope !== null; scope = scope.parent) {
      if (this.scopesWithChanges.has(scope)) return (this.changing ??= this.spread()).has(binding);
    }
    return false;
  }

  /** The reassigned and mutated bindings, and those that hold a function that reads one, transitively. */
  private spread(): Set<Binding> {
    const changing = new Set(this.mutated);
    const readers = new Map<Binding, Set<Binding>>();
    const { nodes, scopes } = this.survey.mentions;
    nodes.forEach(({ name }, index) => {
      const innermost = scopes[index]!.site;
      const binding = innermost === null ? undefined : scopes[index]!.lookup(name);
      if (binding === undefined) return;
      if (binding.isReassigned) changing.add(binding);
      for (let site = innermost; site && site !== binding.scope.site; site = site.scope.site) {
        const reader = exposedHolder(site, site === innermost);
        if (reader) readers.set(binding, (readers.get(binding) ?? new Set<Binding>()).add(reader));
      }
    });
    for (const binding of changing) readers.get(binding)?.forEach((reader) => changing.add(reader));
    return changing;
  }
}

/** The variable through which skipping a call of this function could hide a change. */
function exposedHolder(
  { holder, role, scope }: FunctionSite,
  readsItself: boolean,
): Binding | undefined {
  // Hooks run on every render, `memo` already skips renders, and handlers read when they run.
  if (holder === null || isHookName(holder) || role === Role.Wrapped) return undefined;
  if (role === Role.Named && isComponentName(holder) && !readsItself) return undefined;
  return scope.lookup(holder);
}
