import type * as t from "@babel/types";
import { forEachBoundName, forEachVarName, withoutCasts } from "@rote/edits";
import { defaultHoldsExports } from "@rote/knowledge";
import type { Environment } from "@rote/pipeline";
import type { FunctionSite } from "./site.js";

/** A declared name. */
export class Binding {
  /** Of an import or a `require`: the module, and the name, "default" or "*". */
  source: string | null = null;
  imported: string | null = null;
  /** Whether it is imported `with { type: "macro" }`, so that a bundler replaces its calls by their results. */
  isMacro = false;
  isReassigned = false;
  /** Whether that may happen once its module has been loaded. */
  isReassignedLater = false;
  /** The function, class or declarator that gives it its first value. */
  declaration: t.Node | null = null;

  constructor(
    readonly name: string,
    readonly scope: LexicalScope,
  ) {}
}

/** A lexical scope. Most are never asked for a name, so each lists its own on first use. */
export class LexicalScope {
  private declared: Map<string, Binding> | null = null;

  constructor(
    readonly node: t.Node,
    readonly parent: LexicalScope | null,
    /** The innermost function that this scope is, or is in. */
    readonly site: FunctionSite | null,
    /** The user's descriptions of the modules that names are imported from. */
    readonly provider: Environment["moduleTypeProvider"] = parent!.provider,
  ) {}

  get bindings(): ReadonlyMap<string, Binding> {
    if (this.declared === null) {
      this.declared = new Map();
      this.declareAll(this.node);
    }
    return this.declared;
  }

  lookup(name: string): Binding | undefined {
    let binding = this.bindings.get(name);
    for (let outer = this.parent; binding === undefined && outer !== null; outer = outer.parent) {
      binding = outer.bindings.get(name);
    }
    return binding;
  }

  private declare(name: string): Binding {
    let binding = this.declared!.get(name);
    if (binding === undefined) this.declared!.set(name, (binding = new Binding(name, this)));
    return binding;
  }

  private declarePattern(pattern: t.Node | null): void {
    forEachBoundName(pattern, (name) => this.declare(name));
  }

  private declareAll(node: t.Node): void {
    switch (node.type) {
      case "Program":
      case "StaticBlock":
      case "TSModuleBlock":
        return this.declareBody(node.body);
      case "BlockStatement":
        return node.body.forEach((statement) => this.declareLexical(statement));
      case "SwitchStatement":
        for (const { consequent } of node.cases) {
          for (const statement of consequent) this.declareLexical(statement);
        }
        return;
      case "ForStatement":
        return this.declareLexical(node.init);
      case "ForInStatement":
      case "ForOfStatement":
        return this.declareLexical(node.left);
      case "CatchClause":
        return this.declarePattern(node.param ?? null);
      default: {
        const fn = node as t.Function;
        if (fn.type === "FunctionExpression") this.declarePattern(fn.id ?? null);
        for (const param of fn.params) this.declarePattern(param);
        if (fn.body.type === "BlockStatement") this.declareBody(fn.body.body);
      }
    }
  }

  private declareBody(statements: readonly t.Statement[]): void {
    for (const statement of statements) {
      const declaration = declarationOf(statement);
      if (declaration.type === "VariableDeclaration") this.declareVariables(declaration);
      else {
        this.declareLexical(declaration);
        forEachVarName(declaration, (name) => this.declare(name));
      }
    }
  }

  private declareLexical(node: t.Node | null | undefined): void {
    switch (node?.type) {
      case "VariableDeclaration":
        if (node.kind !== "var") this.declareVariables(node);
        return;
      case "FunctionDeclaration":
      case "ClassDeclaration":
      case "EnumDeclaration":
      case "TSEnumDeclaration":
      case "TSModuleDeclaration":
        if (node.id?.type === "Identifier") this.declare(node.id.name).declaration ??= node;
        return;
      case "ImportDeclaration":
        for (const specifier of node.specifiers) {
          this.declareImport(specifier.local, node.source.value, importedName(specifier));
          if (node.attributes?.some(({ value }) => value.value === "macro"))
            this.declare(specifier.local.name).isMacro = true;
        }
        return;
      case "TSImportEqualsDeclaration":
        if (node.moduleReference.type !== "TSExternalModuleReference") this.declare(node.id.name);
        else this.declareImport(node.id, node.moduleReference.expression.value, "*");
    }
  }

  private declareImport(local: t.Node, source: string, imported: string | null): void {
    if (local.type !== "Identifier" || imported === null) return;
    const binding = this.declare(local.name);
    binding.source = source;
    binding.imported = imported;
  }

  private declareVariables({ declarations, declare }: t.VariableDeclaration): void {
    // `declare const __DEV__` describes a global.
    if (declare === true) return;
    for (const declarator of declarations) {
      const { id, init } = declarator;
      forEachBoundName(id, (name) => {
        const isRepeated = init != null && this.declared!.has(name);
        const binding = this.declare(name);
        binding.isReassigned ||= isRepeated;
        binding.declaration = declarator;
      });
      if (init != null && this.parent === null) this.declareRequired(id, withoutCasts(init));
    }
  }

  /** Treats `x = require("m")`, `x = module.name` and `{ name } = module` as imports. */
  private declareRequired(id: t.Node, init: t.Node): void {
    const isMember = init.type === "MemberExpression";
    const source = this.moduleOf(isMember ? withoutCasts(init.object) : init);
    if (source === null) return;
    if (isMember) return this.declareImport(id, source, keyName(init.property, init.computed));
    if (id.type !== "ObjectPattern") return this.declareImport(id, source, "*");
    for (const property of id.properties) {
      if (property.type !== "ObjectProperty") continue;
      this.declareImport(property.value, source, keyName(property.key, property.computed));
    }
  }

  /** The module whose exports an expression holds. */
  private moduleOf(node: t.Node): string | null {
    if (node.type === "Identifier") {
      const binding = this.declared!.get(node.name);
      return binding !== undefined && holdsExports(binding) ? binding.source : null;
    }
    if (node.type !== "CallExpression" || node.callee.type !== "Identifier") return null;
    const [argument] = node.arguments;
    return node.callee.name === "require" && argument?.type === "StringLiteral"
      ? argument.value
      : null;
  }
}

/** Whether the binding's properties are its module's exports. */
export function holdsExports({ source, imported }: Binding): boolean {
  return imported === "*" || (imported === "default" && defaultHoldsExports(source));
}

/** What a statement declares, with any `export` taken off. */
export function declarationOf(statement: t.Statement): t.Node {
  return statement.type === "ExportNamedDeclaration" ||
    statement.type === "ExportDefaultDeclaration"
    ? (statement.declaration ?? statement)
    : statement;
}

export function keyName(key: t.Node, computed: boolean): string | null {
  if (key.type === "StringLiteral") return key.value;
  return key.type === "Identifier" && !computed ? key.name : null;
}

function importedName(specifier: t.ImportDeclaration["specifiers"][number]): string | null {
  if (specifier.type === "ImportSpecifier") return keyName(specifier.imported, false);
  return specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
}
