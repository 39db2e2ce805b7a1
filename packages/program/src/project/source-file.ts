import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import type { Cause, Surroundings, Type, VariableId } from "@rote/hir";
import { describeModule, isComponentName, isHookName, isKeptExport } from "@rote/knowledge";
import { readDirectives } from "../directives.js";
import type { Module } from "../module.js";
import type { Binding, LexicalScope } from "../scope.js";
import { inferKind } from "../selection.js";
import { nameOf } from "../site.js";
import type { Survey } from "../survey.js";
import { Definition } from "./definition.js";
import { findExports, type Exports } from "./exports.js";
import type { FileGraph, Links } from "./file-graph.js";
import { OuterNames } from "./outer-names.js";
import { VariableChanges } from "./variable-changes.js";
import { SourceVariable } from "./variable.js";

/** A parsed file, with its variables and what has been concluded about them. */
export class SourceFile {
  readonly names = new OuterNames(this);
  readonly surroundings: Surroundings;
  private readonly variables = new Map<Binding | t.Node, SourceVariable>();
  private readonly byId = new Map<VariableId, SourceVariable>();
  private readonly definitions = new Map<t.Node, Definition>();
  private mentions: Map<string, number[]> | null = null;
  private found: Exports | null = null;
  readonly changes = new VariableChanges(this);

  constructor(
    readonly module: Module,
    readonly survey: Survey,
    readonly graph: FileGraph,
    readonly links: Links,
  ) {
    this.surroundings = {
      isSummarised: false,
      changeAmong: (variables): Cause | null => this.changes.among(variables),
      optsOut: (node): boolean => this.optsOut(node),
    };
  }

  get exports(): Exports {
    return (this.found ??= findExports(this.module.program));
  }

  definitionOf(value: t.Node, scope: LexicalScope): Definition {
    if (!this.definitions.has(value))
      this.definitions.set(value, new Definition(this, value, scope, null));
    return this.definitions.get(value)!;
  }

  variableOf(binding: Binding): SourceVariable {
    const known = this.variables.get(binding);
    if (known !== undefined) return known;
    const { declaration, scope, name } = binding;
    let definition: Definition | null = null;
    if (declaration?.type === "FunctionDeclaration" || declaration?.type === "ClassDeclaration")
      definition = this.definitionOf(declaration, scope);
    else if (declaration?.type === "VariableDeclarator" && declaration.init) {
      const isPattern = declaration.id.type !== "Identifier";
      definition = isPattern
        ? new Definition(this, declaration, scope, name)
        : this.definitionOf(withoutCasts(declaration.init), scope);
    }
    return this.add(binding, new SourceVariable(this, binding, definition, name));
  }

  /** For a value that no variable of the file holds. */
  variableFor(value: t.Node, scope: LexicalScope, name: string): SourceVariable {
    return (
      this.variables.get(value) ??
      this.add(value, new SourceVariable(this, null, this.definitionOf(value, scope), name))
    );
  }

  private add(key: Binding | t.Node, variable: SourceVariable): SourceVariable {
    this.variables.set(key, variable);
    this.byId.set(variable.id, variable);
    return variable;
  }

  /** The variable that a summary names, in this file or another. */
  variableWith(id: VariableId): SourceVariable | undefined {
    return this.byId.get(id) ?? this.graph.loaded(id.slice(0, id.lastIndexOf("#")))?.byId.get(id);
  }

  mentionsOf(binding: Binding): { node: t.Node; scope: LexicalScope }[] {
    const { nodes, scopes } = this.survey.mentions;
    if (this.mentions === null) {
      const byName = (this.mentions = new Map<string, number[]>());
      nodes.forEach(
        ({ name }, index) => byName.get(name)?.push(index) ?? byName.set(name, [index]),
      );
    }
    const own = (this.mentions.get(binding.name) ?? []).filter(
      (index) => scopes[index]!.lookup(binding.name) === binding,
    );
    return own.map((index) => ({ node: nodes[index]!, scope: scopes[index]! }));
  }

  /** Whether some code assigns a property of the variable. */
  isDecorated(binding: Binding | null): boolean {
    const { decorated } = this.survey;
    return (
      binding !== null &&
      decorated.size > 0 &&
      this.mentionsOf(binding).some(({ node }) => decorated.has(node))
    );
  }

  private descriptionOf(source: string): Type | null {
    return describeModule(source, this.graph.options.environment.moduleTypeProvider);
  }

  /** A description of a module goes before its source. */
  isDescribed(source: string): boolean {
    return this.descriptionOf(source) !== null;
  }

  describes(source: string, name: string): boolean {
    return this.descriptionOf(source)?.properties?.has(name) === true || isKeptExport(source, name);
  }

  private optsOut(node: t.Node): boolean {
    const { options } = this.graph;
    const site = this.survey.siteOf.get(node);
    if (site === undefined) return false;
    const optOut =
      readDirectives(site.node.body, options).optOut ??
      readDirectives(this.module.program, options).optOut;
    return (
      optOut !== null &&
      !isHookName(nameOf(site) ?? "") &&
      (isComponentName(nameOf(site) ?? "") || inferKind(site, this.module.filename) === "component")
    );
  }
}
