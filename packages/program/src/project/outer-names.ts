import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { NO_VARIABLES, type OuterName, type OuterVariable } from "@rote/hir";
import { FLUENT_TYPE, isComponentName, isHookName, isLazyLoaderName } from "@rote/knowledge";
import { ENCLOSED_CONSTANT, GLOBAL_BINDING } from "@rote/pipeline";
import { lastName } from "../callees.js";
import type { Binding, LexicalScope } from "../scope.js";
import type { FunctionSite } from "../site.js";
import type { SourceFile } from "./source-file.js";
import { cautiously } from "./variable.js";

/** A chain of aliases and re-exports is followed this far. It may be a cycle. */
const MAX_HOPS = 100;

/** A macro's source never runs in the app. What it gives is written into the module, and can hold no state. */
const MACRO: OuterVariable = {
  id: "macro",
  type: FLUENT_TYPE,
  itemType: undefined,
  contents: NO_VARIABLES,
  isOpen: false,
  isForeign: false,
  isPrivateTo: (): boolean => false,
};

const LOCAL = { source: null, imported: null } as const;

/** The specifier in `lazy(() => import("./page"))`. */
function lazyImportOf(value: t.Node): string | null {
  const loader =
    value.type === "CallExpression" && isLazyLoaderName(lastName(value.callee) ?? "")
      ? value.arguments[0]
      : undefined;
  const load = loader?.type === "ArrowFunctionExpression" ? loader.body : null;
  const isCall = load?.type === "CallExpression" && load.callee.type === "Import";
  const source = isCall
    ? load.arguments[0]
    : load?.type === "ImportExpression"
      ? load.source
      : null;
  return source?.type === "StringLiteral" ? source.value : null;
}

/** Says what the names around a function mean, following imports to the files that declare them. */
export class OuterNames {
  private readonly meanings = new Map<Binding, OuterName>();
  private readonly exported = new Map<string, OuterName | null>();

  constructor(private readonly file: SourceFile) {}

  resolve(name: string, scope: LexicalScope, site: FunctionSite | null): OuterName {
    // Only the function itself sees the name that a function expression gives it.
    if (site?.node.type === "FunctionExpression" && site.node.id?.name === name) {
      return {
        ...ENCLOSED_CONSTANT,
        variable: this.file.variableFor(site.node, scope, `${name}@${site.node.start}`),
      };
    }
    const binding = scope.lookup(name);
    if (binding === undefined) {
      return this.file.survey.assignedGlobals.has(name)
        ? { ...GLOBAL_BINDING, changes: true }
        : GLOBAL_BINDING;
    }
    const meaning = this.meaningOf(binding, 0);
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

  private meaningOf(binding: Binding, hops: number): OuterName {
    let meaning = this.meanings.get(binding);
    if (meaning === undefined) this.meanings.set(binding, (meaning = this.find(binding, hops)));
    return meaning;
  }

  private find(binding: Binding, hops: number): OuterName {
    const { source, imported, scope, isReassigned, declaration } = binding;
    if (binding.isMacro)
      return { kind: "import", source, imported, changes: false, variable: MACRO };
    if (source !== null && !isReassigned) return this.ofImport(source, imported!, hops + 1);
    const kind = scope.parent === null ? "module" : "enclosing";
    const isPlain =
      declaration?.type === "VariableDeclarator" &&
      declaration.id.type === "Identifier" &&
      !isReassigned;
    const value = isPlain && declaration.init ? withoutCasts(declaration.init) : null;
    const other =
      value?.type === "Identifier" && kind === "module" && hops < MAX_HOPS
        ? scope.lookup(value.name)
        : undefined;
    const lazy = value && lazyImportOf(value);
    if (lazy && hops < MAX_HOPS) {
      const loaded = this.ofImport(lazy, "default", hops + 1);
      if (loaded.variable !== undefined) return { ...loaded, kind, ...LOCAL };
    }
    // `const format = formatDate` is a second name, unless the first is given other values.
    const aliased = other && this.meaningOf(other, hops + 1);
    if (aliased && !aliased.changes) return aliased;
    const variable = this.file.variableOf(binding);
    const hasStatics =
      kind === "module" && this.file.survey.statics.size > 0 && isComponentName(binding.name);
    // A module has made its own assignments before anything renders.
    return {
      kind,
      ...LOCAL,
      changes: kind === "module" ? binding.isReassignedLater : isReassigned,
      variable,
      member: hasStatics ? (key): OuterName | undefined => this.ofStatic(binding, key) : undefined,
    };
  }

  /** `Menu.Item = Item`. */
  private ofStatic({ name, scope }: Binding, key: string): OuterName | undefined {
    const { statics, siteOf } = this.file.survey;
    const value = statics.get(`${name}.${key}`);
    if (value === undefined || !(isComponentName(key) || siteOf.has(value))) return undefined;
    if (value.type === "Identifier") return this.resolve(value.name, scope, null);
    return {
      kind: "module",
      ...LOCAL,
      changes: false,
      variable: this.file.variableFor(value, scope, `${name}.${key}`),
    };
  }

  private ofImport(source: string, imported: string, hops: number): OuterName {
    const unfollowed: OuterName = { kind: "import", source, imported, changes: false };
    const target =
      hops > MAX_HOPS || this.file.isDescribed(source) ? null : this.file.links.follow(source);
    if (target === null) return unfollowed;
    if (imported === "*")
      return { ...unfollowed, member: (name) => this.ofImport(source, name, 0) };
    const found = target.names.ofExport(imported, hops);
    if (found === null) return unfollowed;
    const { variable, member, changes } = found;
    if (variable === undefined && member === undefined)
      return found.kind === "import" ? found : unfollowed;
    return {
      ...unfollowed,
      changes,
      variable: this.imported(variable),
      member:
        member &&
        ((key): OuterName | undefined => {
          const part = member(key);
          return part && { ...part, variable: this.imported(part.variable) };
        }),
    };
  }

  private imported(variable: OuterVariable | undefined): OuterVariable | undefined {
    return variable && !this.file.graph.options.trustImports ? cautiously(variable) : variable;
  }

  /** Null if the file does not export it. */
  private ofExport(name: string, hops: number): OuterName | null {
    const { exported } = this;
    // Barrels may export each other.
    if (!exported.has(name)) exported.set(name, null).set(name, this.findExport(name, hops));
    return exported.get(name)!;
  }

  private findExport(name: string, hops: number): OuterName | null {
    const { file } = this;
    const { root } = file.survey;
    const found = file.exports.named.get(name);
    if (found === undefined) return name === "default" ? null : this.findInStars(name, hops);
    if ("source" in found) return this.ofImport(found.source, found.imported, hops + 1);
    if ("value" in found)
      return {
        kind: "module",
        ...LOCAL,
        changes: false,
        variable: file.variableFor(found.value, root, name),
      };
    const binding = root.lookup(found.local);
    return binding === undefined ? null : this.meaningOf(binding, hops);
  }

  private findInStars(name: string, hops: number): OuterName | null {
    const { file } = this;
    const files = new Set([file]);
    const packages: string[] = [];
    for (const barrel of files) {
      if (barrel !== file && barrel.exports.named.has(name))
        return barrel.names.ofExport(name, hops + 1);
      for (const source of barrel.exports.stars) {
        const target = barrel.isDescribed(source) ? null : barrel.links.follow(source);
        if (target !== null) files.add(target);
        else if (!source.startsWith(".")) packages.push(source);
      }
    }
    const source = packages.find((each) => file.describes(each, name));
    return source === undefined ? null : { kind: "import", source, imported: name, changes: false };
  }
}
