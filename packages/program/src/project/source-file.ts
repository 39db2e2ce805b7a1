import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import type { Cause, Surroundings } from "@rote/hir";
import { isComponentName, isHookName } from "@rote/knowledge";
import type { ResolvedOptions } from "@rote/options";
import { readDirectives } from "../directives.js";
import type { Module } from "../module.js";
import type { Binding, LexicalScope } from "../scope.js";
import { inferKind } from "../selection.js";
import { nameOf, type FunctionSite } from "../site.js";
import type { Survey } from "../survey.js";
import { Definition, type Concluded } from "./definition.js";
import { OuterNames } from "./outer-names.js";
import { keyOf, outlineOf, type Outline } from "./outline.js";
import type { ProjectFile } from "./project-file.js";
import { VariableChanges } from "./variable-changes.js";
import { SourceVariable } from "./variable.js";

function rangeOf({ start, end }: t.Node): string {
  return `${start} ${end}`;
}

/** A file's tree, with what is worked out from it. A project drops it when it has too many. */
export class SourceFile {
  readonly names = new OuterNames(this);
  readonly changes = new VariableChanges(this);
  readonly surroundings: Surroundings = {
    isSummarised: false,
    changeAmong: (variables): Cause | null => this.changes.among(variables),
    optsOut: (node): boolean => this.optsOut(node),
  };
  /** A summary holds for every asker, so it cannot go by what changes. */
  readonly summarySurroundings: Surroundings = {
    isSummarised: true,
    changeAmong: (): null => null,
    optsOut: this.surroundings.optsOut,
  };
  readonly options: ResolvedOptions;
  readonly outline: Outline;
  readonly exportedKeys: ReadonlySet<string>;
  private readonly variables = new Map<Binding | t.Node | string, SourceVariable>();
  private readonly definitions = new Map<t.Node, Definition>();
  private mentions: Map<string, number[]> | null = null;

  constructor(
    readonly module: Module,
    readonly survey: Survey,
    readonly owner: ProjectFile,
  ) {
    this.options = owner.graph.options;
    this.outline = outlineOf(this);
    this.exportedKeys = new Set(this.outline.exports.map(([, key]) => key));
  }

  definitionOf(value: t.Node, scope: LexicalScope): Definition {
    let definition = this.definitions.get(value);
    if (definition !== undefined) return definition;
    this.definitions.set(value, (definition = new Definition(this, value, scope, null)));
    const concluded = this.owner.concluded?.get(rangeOf(value));
    if (concluded !== undefined) definition.resume(concluded);
    return definition;
  }

  /** The finished summaries, by the range of each definition. */
  *conclusions(): Iterable<[string, Concluded]> {
    for (const [value, { summary, isFinal, isEntangled }] of this.definitions)
      if (isFinal) yield [rangeOf(value), { summary, isEntangled }];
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
    return this.add(binding, new SourceVariable(this, binding, definition, keyOf(binding)));
  }

  /** For a value that no variable of the file holds. */
  variableFor(value: t.Node, scope: LexicalScope, key: string): SourceVariable {
    return (
      this.variables.get(value) ??
      this.add(value, new SourceVariable(this, null, this.definitionOf(value, scope), key))
    );
  }

  /** For the name that a function expression gives itself. */
  variableWithin({ node, scope }: FunctionSite): SourceVariable {
    return this.variableFor(node, scope, `function@${node.start}`);
  }

  private add(holder: Binding | t.Node, variable: SourceVariable): SourceVariable {
    this.variables.set(holder, variable).set(variable.key, variable);
    return variable;
  }

  variableAt(key: string): SourceVariable {
    const { variables, survey } = this;
    const binding = survey.root.bindings.get(key);
    if (binding !== undefined) return this.variableOf(binding);
    if (variables.has(key)) return variables.get(key)!;
    const [name] = key.split("@") as [string];
    if (name === "function") for (const site of survey.siteOf.values()) this.variableWithin(site);
    for (const index of this.mentionsNamed(name)) {
      const inner = survey.mentions.scopes[index]!.lookup(name);
      if (inner !== undefined) this.variableOf(inner);
    }
    return variables.get(key)!;
  }

  private mentionsNamed(name: string): readonly number[] {
    if (this.mentions === null) {
      const byName = (this.mentions = new Map<string, number[]>());
      this.survey.mentions.nodes.forEach(
        (node, index) => byName.get(node.name)?.push(index) ?? byName.set(node.name, [index]),
      );
    }
    return this.mentions.get(name) ?? [];
  }

  mentionsOf(binding: Binding): { node: t.Node; scope: LexicalScope }[] {
    const { nodes, scopes } = this.survey.mentions;
    return this.mentionsNamed(binding.name)
      .filter((index) => scopes[index]!.lookup(binding.name) === binding)
      .map((index) => ({ node: nodes[index]!, scope: scopes[index]! }));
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

  private optsOut(node: t.Node): boolean {
    const { options } = this;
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
