import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { CHILD_KEY } from "@rote/hir";
import {
  callsItsArguments,
  hookByPattern,
  isComponentName,
  isHookName,
  isRenderProp,
  isUseName,
  wrapperNamed,
} from "@rote/knowledge";
import type { Environment } from "@rote/pipeline";
import { childrenOf, forEachAssigned } from "./assigned.js";
import {
  isCommonJsDefault,
  isHookCallee,
  isMockCall,
  lastName,
  makesElement,
  wrapsComponent,
} from "./callees.js";
import { MAX_MODULE_NESTING } from "./limits.js";
import { Occurrences } from "./occurrences.js";
import { declarationOf, keyName, LexicalScope } from "./scope.js";
import { isServerOnly } from "./server-modules.js";
import { FunctionSite, Role, type Callee, type Seal } from "./site.js";
import { keyOf, NameUses } from "./uses.js";

export class TooDeep extends Error {
  constructor(readonly node: t.Node) {
    super("The module is nested too deeply.");
  }
}

/**
 * The one walk over a module. It finds the functions, the scopes and every use of a name, and
 * leaves out types. Nothing is resolved until somebody asks.
 *
 * Cost: O(nodes).
 */
export class Survey {
  readonly root: LexicalScope;
  /** The functions that no other function holds. */
  readonly sites: FunctionSite[] = [];
  readonly siteOf = new Map<t.Node, FunctionSite>();
  readonly mentions = new Occurrences();
  readonly assignedGlobals = new Set<string>();
  private readonly assignments = new Occurrences();

  private readonly values: [string, t.Node][] = [];
  readonly called = new NameUses(this.values);
  readonly observed = new NameUses(this.values);
  /** By the first argument of each call of something that is named like React's wrappers. */
  readonly wrappers = new Map<t.Node, Callee>();
  /** The `A` of each `A.b = …`. */
  readonly decorated = new Set<t.Node>();
  /** By `A.b`: what the top level assigns to it. */
  readonly statics = new Map<string, t.Node>();
  /** The calls of plain names that are spelt like hooks. */
  readonly hookCalls: Callee[] = [];
  /** The calls that are spelt like hooks, and that no function holds. */
  readonly looseHooks: Callee[] = [];

  private scope: LexicalScope;
  private topLevel!: t.Statement;
  private holder: string | null = null;
  readonly isServerOnly: boolean;
  private seal: Seal | null = null;
  private depth = 0;

  constructor(
    program: t.Program,
    private readonly environment: Environment,
  ) {
    this.root = this.scope = new LexicalScope(program, null, null, environment.moduleTypeProvider);
    this.isServerOnly = isServerOnly(program);
    let followsOverload = false;
    for (const statement of program.body) {
      // Nothing may come between a function and its overload signatures.
      if (!followsOverload) this.topLevel = statement;
      followsOverload = declarationOf(statement).type === "TSDeclareFunction";
      this.visit(statement);
    }
    const { nodes, scopes } = this.assignments;
    nodes.forEach(({ name }, index) => {
      const binding = scopes[index]!.lookup(name);
      if (binding === undefined) return void this.assignedGlobals.add(name);
      binding.isReassigned = true;
      binding.isReassignedLater ||= scopes[index]!.site !== null;
    });
  }

  private visitAll(nodes: readonly (t.Node | null)[] | null | undefined): void {
    if (nodes != null) for (let index = 0; index < nodes.length; index++) this.visit(nodes[index]);
  }

  private visit(node: t.Node | null | undefined): void {
    if (node == null) return;
    if (++this.depth > MAX_MODULE_NESTING) throw new TooDeep(node);
    const { scope } = this;
    // The commonest types come first, since a switch on strings tries them in order.
    switch (node.type) {
      case "Identifier":
        this.mentions.add(node, scope);
        break;
      case "MemberExpression":
      case "OptionalMemberExpression":
        this.visit(node.object);
        if (node.computed) this.visit(node.property);
        break;
      case "ObjectProperty":
        if (node.computed) this.visit(node.key);
        else if (node.key.type === "Identifier") this.noteRenderProp(node.key.name, node.value);
        this.visitPlaced(node.value, Role.Member, node);
        break;
      case "CallExpression":
      case "OptionalCallExpression":
        this.visitCall(node, Role.None, null);
        break;
      case "StringLiteral":
      case "JSXText":
      case "NumericLiteral":
      case "BooleanLiteral":
      case "NullLiteral":
        break;
      case "JSXAttribute":
        if (node.value?.type !== "JSXExpressionContainer") this.visit(node.value);
        else {
          if (node.name.type === "JSXIdentifier")
            this.noteRenderProp(node.name.name, node.value.expression);
          this.visit(node.value.expression);
        }
        break;
      case "JSXExpressionContainer":
        this.noteRenderProp(CHILD_KEY, node.expression);
        this.visit(node.expression);
        break;
      case "ExpressionStatement":
      case "TSAsExpression":
      case "TSNonNullExpression":
        this.visit(node.expression);
        break;
      case "VariableDeclaration":
        for (const declarator of node.declarations) this.visitDeclarator(declarator, node.kind);
        break;
      case "ImportDeclaration":
        for (const { local } of node.specifiers) this.mentions.add(local, scope);
        break;
      case "JSXElement":
        if (scope.site !== null) scope.site.hasJsx = true;
        this.visitTag(node.openingElement.name);
        this.visitAll(node.openingElement.attributes);
        this.visitAll(node.children);
        break;
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        this.visitFunction(node, Role.None, null);
        break;
      case "BinaryExpression":
      case "LogicalExpression":
        this.visit(node.left);
        this.visit(node.right);
        break;
      case "AssignmentPattern": {
        this.visit(node.left);
        this.visit(node.right);
        const site = this.siteOf.get(node.right);
        if (site !== undefined) site.defaultOf = lastName(node.left);
        break;
      }
      case "ObjectExpression":
      case "ObjectPattern":
        this.visitAll(node.properties);
        break;
      case "ReturnStatement":
        if (scope.site !== null) scope.site.lastReturn = node;
        this.visitPlaced(node.argument, Role.Returned);
        break;
      case "BlockStatement":
      case "StaticBlock":
      case "TSModuleBlock":
        this.enter(node);
        this.visitAll(node.body);
        break;
      case "IfStatement":
      case "ConditionalExpression":
        this.visit(node.test);
        this.visit(node.consequent);
        this.visit(node.alternate);
        break;
      case "ArrayExpression":
      case "ArrayPattern":
        this.visitAll(node.elements);
        break;
      case "UnaryExpression":
        this.visit(node.argument);
        break;
      case "SpreadElement":
      case "JSXSpreadAttribute":
      case "RestElement":
      case "AwaitExpression":
      case "ThrowStatement":
        this.visit(node.argument);
        break;
      case "ExportNamedDeclaration":
        this.visit(node.declaration);
        break;
      case "TSInterfaceDeclaration":
      case "TSTypeAliasDeclaration":
      case "TSDeclareFunction":
      case "TypeAlias":
        this.visit(node.id);
        break;
      case "TemplateLiteral":
        this.visitAll(node.expressions);
        break;
      case "AssignmentExpression":
        this.visitAssignment(node);
        break;
      case "JSXEmptyExpression":
      case "ThisExpression":
      case "BreakStatement":
        break;
      case "FunctionDeclaration":
        this.visitFunction(node, node.id ? Role.Named : Role.DefaultExport, node.id?.name ?? null);
        break;
      default:
        this.visitUncommon(node);
    }
    this.scope = scope;
    this.depth--;
  }

  private visitUncommon(node: t.Node): void {
    const { seal } = this;
    switch (node.type) {
      case "ExportDefaultDeclaration":
        if (node.declaration.type === "FunctionDeclaration") return this.visit(node.declaration);
        return this.visitValue(node.declaration, Role.DefaultExport, null);
      case "ObjectMethod":
      case "ClassMethod":
      case "ClassPrivateMethod": {
        if (node.computed) this.visit(node.key);
        this.visitAll(node.decorators);
        const role = node.type === "ObjectMethod" ? Role.Member : Role.ClassMember;
        this.visitFunction(node, role, null).key = keyName(node.key, !!node.computed);
        return;
      }
      case "ClassProperty":
        if (node.computed) this.visit(node.key);
        this.visitAll(node.decorators);
        return this.visitPlaced(node.value, Role.ClassMember, node);
      case "ClassPrivateProperty":
        this.visit(node.key);
        this.visitAll(node.decorators);
        return this.visitPlaced(node.value, Role.ClassMember);
      case "JSXFragment":
        if (this.scope.site !== null) this.scope.site.hasJsx = true;
        break;
      case "UpdateExpression":
        this.noteAssigned(node.argument);
        break;
      case "NewExpression":
        this.called.add(node.callee);

        break;
      case "TaggedTemplateExpression":
        this.called.add(node.tag);
        break;
      case "ForInStatement":
      case "ForOfStatement":
        this.enter(node);
        this.noteAssigned(node.left);
        break;
      case "ForStatement":
      case "SwitchStatement":
      case "CatchClause":
        this.enter(node);
        break;
      case "ClassDeclaration":
      case "ClassExpression":
      case "WithStatement":
        this.seal = "in-class";
    }
    const { holder } = this;
    if (node.type === "ClassDeclaration") this.holder = node.id?.name ?? holder;
    for (const child of childrenOf(node)) this.visit(child);
    this.holder = holder;
    this.seal = seal;
  }

  /** Opens a scope, which `visit` closes. */
  private enter(node: t.Node): void {
    this.scope = new LexicalScope(node, this.scope, this.scope.site);
  }

  private visitTag(tag: t.JSXOpeningElement["name"]): void {
    let name: t.Node = tag;
    while (name.type === "JSXMemberExpression") name = name.object;
    if (name.type !== "JSXIdentifier") return;
    const first = name.name.charCodeAt(0);
    const isHostElement = name === tag && first >= 97 && first <= 122;
    if (!isHostElement) this.mentions.add(name, this.scope);
  }

  private visitFunction(node: t.Function, role: Role, name: string | null): FunctionSite {
    const { scope, holder } = this;
    const owner = node.type === "FunctionDeclaration" ? name : holder;
    const site = new FunctionSite(node, role, name, owner, scope, this.topLevel, this.seal);
    site.matchesHookPattern = hookByPattern(name ?? "", this.environment.hookPattern) !== null;
    (scope.site === null ? this.sites : scope.site.children).push(site);
    this.siteOf.set(node, site);
    if (node.type === "FunctionDeclaration" || node.type === "FunctionExpression") {
      this.visit(node.id);
    }
    this.scope = new LexicalScope(node, scope, site);
    this.holder = null;
    site.firstMention = this.mentions.nodes.length;
    this.visitAll(node.params);
    if (node.body.type === "BlockStatement") this.visitAll(node.body.body);
    else this.visitPlaced(node.body, Role.Returned);
    site.mentionsEnd = this.mentions.nodes.length;
    this.scope = scope;
    this.holder = holder;
    return site;
  }

  /** Visits an expression whose place gives a function a role, but no name to be called by. */
  private visitPlaced(
    expression: t.Node | null | undefined,
    role: Role,
    member?: t.ObjectProperty | t.ClassProperty,
  ): void {
    const node = expression && withoutCasts(expression);
    if (node?.type !== "ArrowFunctionExpression" && node?.type !== "FunctionExpression")
      return this.visit(expression);
    if (++this.depth > MAX_MODULE_NESTING) throw new TooDeep(node);
    const site = this.visitFunction(node, role, null);
    if (member !== undefined) site.key = keyName(member.key, member.computed);
    this.depth--;
  }

  /** Visits an expression whose place gives it a role, should it be a function. */
  private visitValue(expression: t.Node, role: Role, name: string | null): void {
    const node = withoutCasts(expression);
    if (++this.depth > MAX_MODULE_NESTING) throw new TooDeep(node);
    if (node.type === "ArrowFunctionExpression" || node.type === "FunctionExpression") {
      this.visitFunction(node, role, name);
    } else if (node.type === "CallExpression") this.visitCall(node, role, name);
    else {
      if (role === Role.Observed) this.observed.add(node);
      else if (name !== null && role !== Role.Wrapped) this.values.push([keyOf(role, name), node]);
      this.visit(node);
    }
    this.depth--;
  }

  private visitCall(
    node: t.CallExpression | t.OptionalCallExpression,
    role: Role,
    name: string | null,
  ): void {
    const args = node.arguments;
    const callee = withoutCasts(node.callee);
    this.called.add(callee);
    this.visit(callee);
    const calleeName = lastName(callee) ?? "";
    this.noteHook(node, callee, calleeName);
    if (args.length === 0) return;
    const { scope } = this;
    if (scope.site !== null && makesElement(callee, calleeName, scope)) scope.site.hasJsx = true;
    const wrapping = this.wrappingRole(calleeName);
    if (wrapping === Role.None) {
      const place = callsItsArguments(calleeName) ? Role.Callback : Role.Argument;
      if (place === Role.Callback) for (const argument of args) this.called.add(argument);
      const { seal } = this;
      if (isMockCall(callee, calleeName, scope)) this.seal = "in-mock";
      for (const argument of args) this.visitPlaced(argument, place);
      this.seal = seal;
      return;
    }
    this.wrappers.set(withoutCasts(args[0]!), { call: node, node: callee, scope: this.scope });
    this.visitValue(args[0]!, role === Role.Observed ? role : wrapping, name);
    this.visitAll(args.slice(1));
  }

  private noteHook(call: t.Node, node: t.Node, name: string): void {
    const { scope } = this;
    const isPlain = node.type === "Identifier";
    if (
      isHookName(name) ||
      (isPlain && hookByPattern(name, this.environment.hookPattern) !== null)
    ) {
      if (isPlain) this.hookCalls.push({ call, node, scope });
      const list = scope.site?.[isHookCallee(node) ? "hooks" : "possibleHooks"];
      (list ?? this.looseHooks).push({ call, node, scope });
    } else if (isUseName(name) || (isPlain && isUseName(this.importedAs(name) ?? ""))) {
      (scope.site?.possibleHooks ?? this.looseHooks).push({ call, node, scope });
    }
  }

  private importedAs(name: string): string | null | undefined {
    return this.root.bindings.get(name)?.imported;
  }

  /** `renderItem={Row}` and `{ render: Cell }` are called as plain functions, even by a class. */
  private noteRenderProp(key: string, value: t.Node): void {
    if (value.type === "Identifier" && isComponentName(value.name) && isRenderProp(key))
      this.called.add(value);
  }

  private wrappingRole(calleeName: string): Role {
    const wrappers = [wrapperNamed(calleeName), wrapperNamed(this.importedAs(calleeName))];
    if (wrappers.includes("observer")) return Role.Observed;
    return wrappers.includes("react") ? Role.Wrapped : Role.None;
  }

  private visitDeclarator({ id, init }: t.VariableDeclarator, kind: string): void {
    this.visit(id);
    if (init == null) return;
    // A `var` in a block can be set many times, or not at all.
    const { node, site, parent } = this.scope;
    if (kind === "var" && parent !== null && node !== site?.node) this.noteAssigned(id);
    if (id.type !== "Identifier") return this.visit(init);

    const { holder } = this;
    this.holder = id.name;
    this.visitValue(init, Role.Named, id.name);
    this.holder = holder;
  }

  private visitAssignment({ left, right }: t.AssignmentExpression): void {
    if (this.scope !== this.root || !wrapsComponent(left, right)) this.noteAssigned(left);
    this.visit(left);
    if (left.type === "MemberExpression") this.decorated.add(left.object);
    if (
      left.type === "MemberExpression" &&
      left.object.type === "Identifier" &&
      this.scope === this.root
    )
      this.statics.set(`${left.object.name}.${lastName(left)}`, withoutCasts(right));
    const name = lastName(left);
    if (left.type === "Identifier") this.visitValue(right, Role.Named, name);
    else if (isCommonJsDefault(left)) this.visitValue(right, Role.DefaultExport, null);
    else this.visitValue(right, name === null ? Role.None : Role.Property, name);
  }

  private noteAssigned(target: t.Node): void {
    forEachAssigned(target, (node) => {
      if (node.type === "Identifier") this.assignments.add(node, this.scope);
    });
  }
}
