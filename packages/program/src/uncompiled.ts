// Runs the rules on the code that is not compiled.
import type * as t from "@babel/types";
import { countBefore, type Facts, type OuterName } from "@rote/hir";
import {
  FunctionUnit,
  runPipeline,
  type Category,
  type Diagnostic,
  type ModuleContext,
  type Pass,
  type Target,
} from "@rote/pipeline";
import { conventionalKind, hookBarOf, isNamelessComponent } from "./hook-bars.js";
import { asFunction } from "./project/definition.js";
import type { SourceFile } from "./project/source-file.js";
import { isObserved, rendersItself } from "./selection.js";
import type { Callee, FunctionSite } from "./site.js";
import { CheckedTarget } from "./target.js";

/** These hold wherever a hook is called. The other rules are about what a render may do. */
const ABOUT_HOOKS = new Set<Category>([
  "Hooks",
  "DependencyLists",
  "EffectExhaustiveDependencies",
  "MemoDependencies",
  "Invariant",
]);

/** @param nodes In source order, and none within another. */
function isInAny({ span }: Diagnostic, nodes: readonly t.Node[]): boolean {
  const node = nodes[countBefore(nodes, span.start! + 1, ({ start }) => start!) - 1];
  return node !== undefined && span.end! <= node.end!;
}

/**
 * Checks each component and hook that has not been through the pipeline, and any other code that
 * calls a hook. A function answers for the callbacks in it, but not for a component or a hook.
 *
 * Cost: O(nodes × the depth to which such functions nest).
 */
export class UncompiledChecker {
  private readonly found: Diagnostic[] = [];

  constructor(
    private readonly file: SourceFile,
    private readonly context: ModuleContext,
    private readonly passes: readonly Pass[],
    /** The functions that have been through the pipeline. */
    private readonly analysed: ReadonlySet<t.Node>,
    /** Whether the options leave a function to Rote. In any other only the hooks are checked. */
    private readonly isAdmitted: (site: FunctionSite) => boolean,
  ) {}

  check(): Diagnostic[] {
    const { sites, looseHooks } = this.file.survey;
    for (const site of sites) this.visit(site, false);
    for (const hook of looseHooks) this.checkLooseHook(hook);
    return this.found;
  }

  /** Returns the outermost functions at or in `site` that answer for themselves. */
  private visit(site: FunctionSite, isInRender: boolean): t.Node[] {
    if (this.analysed.has(site.node)) return [site.node];
    const { module, survey } = this.file;
    let kind = conventionalKind(site, module.filename);
    if (kind === "other" && !isInRender && isNamelessComponent(site)) kind = "component";
    const renders = kind !== "other" && rendersItself(site);
    const inner = site.children.flatMap((child) =>
      this.visit(child, isInRender || kind !== "other"),
    );
    const callsHooks = site.callsHook || site.possibleHooks.length > 0;
    if (kind === "other" ? isInRender || !callsHooks : !renders && !holdsHooks(site)) return inner;

    const bar = hookBarOf(site, module.filename);
    const target = new CheckedTarget(site, kind, this.file, bar);
    const checksRender = renders && this.isAdmitted(site);
    // MobX means its observables to be changed in place.
    const allowsWrites = isObserved(site, survey);
    for (const diagnostic of this.run(target)) {
      const { category } = diagnostic;
      const applies =
        ABOUT_HOOKS.has(category) ||
        (checksRender && !(allowsWrites && category === "Immutability"));
      if (applies && !isInAny(diagnostic, inner)) this.found.push(diagnostic);
    }
    return [site.node];
  }

  private checkLooseHook({ call, scope }: Callee): void {
    const { module, names, surroundings } = this.file;
    const target = {
      node: asFunction(call, null),
      name: null,
      kind: "other",
      topLevel: module.program.body[0]!,
      caching: "never",
      selfName: null,
      hookBar: "module",
      surroundings,
      resolve: (name: string): OuterName => names.resolve(name, scope, null),
    } as const;
    // A hook among the arguments is checked on its own.
    const own = this.run(target).find(({ span }) => span.start === call.start);
    if (own !== undefined) this.found.push(own);
  }

  private run(target: Target): Diagnostic[] {
    const unit = new FunctionUnit<Facts>(target, this.context);
    runPipeline(unit, this.passes);
    // Nobody has asked for it to be compiled, so it is no news that it could not be.
    return unit.diagnostics.filter(({ category }) => category !== "UnsupportedSyntax");
  }
}

function holdsHooks({ callsHook, possibleHooks, children }: FunctionSite): boolean {
  return callsHook || possibleHooks.length > 0 || children.some(holdsHooks);
}
