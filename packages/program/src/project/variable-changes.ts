import type * as t from "@babel/types";
import {
  NO_VARIABLES,
  placeOfNode,
  Volatile,
  type Cause,
  type VariableId,
  type VariableSet,
} from "@rote/hir";
import type { LexicalScope } from "../scope.js";
import type { FunctionSite } from "../site.js";
import { CauseSearch } from "./change-search.js";
import type { Definition } from "./definition.js";
import type { Change, ProjectVariable, VariableFacts } from "./project-variable.js";
import type { SourceFile } from "./source-file.js";
import type { SourceVariable } from "./variable.js";

/** Knows which variables may change in place, as far as one file can tell. */
export class VariableChanges {
  private readonly written = new Map<LexicalScope["site"], Map<VariableId, Definition>>();
  private readonly search = new CauseSearch((id) => this.byThisFile(id));
  /** The sets that have been asked about. */
  readonly asked = new Set<VariableSet>();
  /** The variables in them that another file declares, and this one writes. */
  readonly writtenAbroad = new Set<ProjectVariable>();

  constructor(private readonly file: SourceFile) {}

  among(variables: VariableSet): Cause | null {
    if (variables === NO_VARIABLES) return null;
    this.asked.add(variables);
    const { changes } = this.file.owner;
    const cause = changes.causes.in(variables);
    return cause ?? (changes.hasWritable(variables) ? this.search.in(variables) : null);
  }

  private causeAt(node: t.Node | null | undefined, detail: string): Cause {
    const place = placeOfNode(node, this.file.module.filename);
    return { reason: Volatile.ModuleVariable, detail, place };
  }

  ofOwn(variable: SourceVariable, { isOpen, isForeign, type }: VariableFacts): Change {
    const name = variable.binding?.name ?? "";
    const writer = this.ownWriterOf(variable);
    // What an importer does to it cannot be seen from here.
    const changes =
      writer !== undefined || variable.conduct.changing.length > 0 || variable.isEmptyContainer;
    return {
      name,
      cause: changes ? this.causeAt(writer?.node ?? variable.binding?.declaration, name) : null,
      isWritable: isOpen || isForeign || type.signature !== null || type.properties !== null,
    };
  }

  /** A cause that holds only for the functions of this file. */
  private byThisFile(id: VariableId): Cause | null {
    const { file } = this;
    const variable = file.owner.variableWith(id);
    const { name, isWritable } = variable.change;
    if (variable.file === file.owner) {
      if (!variable.isOpen) return null;
      const node = file.variableAt(variable.key).binding?.declaration;
      return { ...this.causeAt(node, name), reason: Volatile.Exported };
    }
    const writer = this.writerOf(id, null);
    if (writer !== undefined) this.writtenAbroad.add(variable);
    return writer !== undefined && isWritable ? this.causeAt(writer.node, name) : null;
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
