import type { OuterName } from "@rote/hir";
import { isHookName } from "@rote/knowledge";
import { ENCLOSED_CONSTANT, GLOBAL_BINDING } from "@rote/pipeline";
import type { Binding, LexicalScope } from "../scope.js";
import type { FunctionSite } from "../site.js";
import { declarationOf } from "./outline.js";
import type { SourceFile } from "./source-file.js";

/** Says what the names around a function mean. */
export class OuterNames {
  constructor(private readonly file: SourceFile) {}

  resolve(name: string, scope: LexicalScope, site: FunctionSite | null): OuterName {
    const { file } = this;
    const { owner } = file;
    // Only the function itself sees the name that a function expression gives it.
    if (site?.node.type === "FunctionExpression" && site.node.id?.name === name)
      return { ...ENCLOSED_CONSTANT, variable: owner.variable(file.variableWithin(site).key) };
    const binding = scope.lookup(name);
    if (binding === undefined) {
      return file.survey.assignedGlobals.has(name)
        ? { ...GLOBAL_BINDING, changes: true }
        : GLOBAL_BINDING;
    }
    const meaning = owner.questions.nameOf(
      binding.scope.parent === null ? owner.names.declarations.get(name)! : declarationOf(binding),
    );
    return site !== null && this.differsByRender(binding, site)
      ? { ...meaning, changes: true }
      : meaning;
  }

  /**
   * A function that is made and called within another one's render keeps its cache, while the
   * variables around it are new each time:
   *   function Outer({ id }) { const useKey = () => useThing([id]); useKey(); }
   */
  private differsByRender({ scope }: Binding, site: FunctionSite): boolean {
    const { name } = site;
    if (scope.site === null || name === null) return false;
    return isHookName(name) ? scope.site.callsHook : this.file.survey.called.includes(site);
  }
}
