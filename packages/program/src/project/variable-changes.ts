import type * as t from "@babel/types";
import {
  NO_VARIABLES,
  placeOfNode,
  Search,
  Volatile,
  type Cause,
  type VariableId,
  type VariableSet,
} from "@rote/hir";
import type { LexicalScope } from "../scope.js";
import type { FunctionSite } from "../site.js";
import type { Definition } from "./definition.js";
import type { SourceFile } from "./source-file.js";
import type { SourceVariable } from "./variable.js";

/** Knows which variables may change in place, as far as one file can tell. */
export class VariableChanges {
  private readonly written = new Map<LexicalScope["site"], Map<VariableId, Definition>>();
  private readonly search = new Search<VariableSet, Cause>(({ own, others }, next) => {
    for (const other of others) next.push(other);
    let cause: Cause | null = null;
    for (const id of own) cause ??= this.of(id);
    return cause;
  });

  constructor(private readonly file: SourceFile) {}

  among(variables: VariableSet): Cause | null {
    return variables === NO_VARIABLES ? null : this.search.from(variables);
  }

  private of(id: VariableId): Cause | null {
    const { file } = this;
    const variable = file.variableWith(id);
    if (variable === undefined) return null;
    const home = variable.file;
    const writer = home.changes.ownWriterOf(variable);
    const detail = variable.binding?.name ?? "";
    const at = (node: t.Node | null | undefined, { module }: SourceFile): Cause => ({
      reason: Volatile.ModuleVariable,
      detail,
      place: placeOfNode(node, module.filename),
    });
    if (writer !== undefined) return at(writer.node, home);
    // What an importer does to it cannot be seen from here.
    if (variable.conduct.changing.length > 0 || variable.isEmptyContainer)
      return at(variable.binding?.declaration, home);
    if (home === file && variable.isOpen)
      return { ...at(variable.binding?.declaration, home), reason: Volatile.Exported };
    const own =
      home === file ||
      !(
        variable.isOpen ||
        variable.isForeign ||
        variable.type.signature ||
        variable.type.properties
      )
        ? undefined
        : this.writerOf(id, null);
    return own === undefined ? null : at(own.node, file);
  }

  /** Only the functions that name a variable can change it, unless it gets another name or is handed out. */
  private ownWriterOf({ id, binding }: SourceVariable): Definition | undefined {
    if (binding === null) return undefined;
    const { file } = this;
    const outer = binding.scope.site;
    const users = new Set<Definition>();
    let outside = 0;
    for (const { scope } of file.mentionsOf(binding)) {
      let { site } = scope;
      if (site === outer) outside++;
      while (site !== outer && site!.scope.site !== outer) site = site!.scope.site;
      if (site !== outer) users.add(file.definitionOf(site!.node, site!.scope));
    }
    const summaries = [...users].map((user) => user.summarised());
    // One mention outside the functions is its declaration.
    const isKeptClose =
      outside === 1 &&
      summaries.every(({ type }) => type.signature?.conduct.handsBack.length === 0);
    if (isKeptClose && summaries.every(({ outerWrites }) => outerWrites === NO_VARIABLES))
      return undefined;
    return this.writerOf(id, outer);
  }

  /** `const actions = bind(state)` may write later, as a function can. */
  private definitionsIn(outer: FunctionSite | null): Definition[] {
    const { file } = this;
    const functions = (outer?.children ?? file.survey.sites).map(({ node, scope }) =>
      file.definitionOf(node, scope),
    );
    if (outer !== null) return functions;
    const made = [...file.survey.root.bindings.values()].filter(({ declaration, source }) => {
      const value =
        declaration?.type === "VariableDeclarator" && source === null ? declaration.init : null;
      return (
        (value?.type === "CallExpression" || value?.type === "NewExpression") &&
        value.arguments.some(({ type }) => type === "Identifier" || type === "ObjectExpression")
      );
    });
    return [...functions, ...made.map((binding) => file.variableOf(binding).definition!)];
  }

  /** A function directly in `outer`, or in the module, that changes the variable or names code that does. */
  private writerOf(id: VariableId, outer: FunctionSite | null): Definition | undefined {
    let written = this.written.get(outer);
    if (written !== undefined) return written.get(id);
    this.written.set(outer, (written = new Map()));
    const seen = new Set<VariableSet>();
    for (const definition of this.definitionsIn(outer)) {
      const pending = [definition.summarised().outerWrites];
      for (let set = pending.pop(); set !== undefined; set = pending.pop()) {
        if (seen.size === seen.add(set).size) continue;
        for (const each of set.own) if (!written.has(each)) written.set(each, definition);
        for (const other of set.others) pending.push(other);
      }
    }
    return written.get(id);
  }
}
