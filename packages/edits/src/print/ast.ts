import type { Comment, Function as FunctionNode, Node, Program, Statement } from "@babel/types";
import * as build from "../code.js";
import type { Code } from "../code.js";
import type { Edits } from "../edits.js";
import { isNode, NOT_CHILDREN } from "../syntax.js";
import { copyComments, inheritComments, rehomeComments, splitHeader } from "./ast-comments.js";
import { EditedNodes, type EditedNode } from "./edited-nodes.js";
import { firstFrom, holdsJsx, isJsx, isUsers, statementsOf } from "./syntax.js";

type Fields = Record<string, unknown>;

/**
 * Applies edits to Babel nodes. `parseSnippet` turns ready-made text into statements.
 *
 * It assigns `program.body`. Within that, edited nodes and their ancestors are copies, and so is a
 * node at its second use, since Babel needs a tree. Nodes without edits in them are not read.
 */
export function applyToAst(
  program: Program,
  edits: readonly Edits[],
  parseSnippet: (text: string) => Statement[],
): void {
  const editedNodes = new EditedNodes(edits);
  const printer = new AstPrinter(editedNodes, parseSnippet);
  const body: Node[] = [];
  for (const statement of program.body) {
    const declarations = editedNodes.declarations.get(statement);
    if (declarations !== undefined) {
      const added = printer.statements(declarations);
      splitHeader(body.at(-1) ?? program.directives.at(-1), added[0]!, statement, !body.length);
      for (const declaration of added) body.push(declaration);
    }
    printer.statements([statement], body);
  }
  program.body = body as Statement[];
}

class AstPrinter {
  /** The nodes that the output already holds. */
  private readonly placed = new Set<Node>();
  private readonly commentCopies = new Map<Comment, Comment>();
  private isEditing = true;
  private isCopying = false;
  /** The edited nodes by position; null if another plugin made one, which may then be anywhere. */
  private readonly ordered: EditedNode[] | null;

  constructor(
    private readonly editedNodes: EditedNodes,
    private readonly parseSnippet: (text: string) => Statement[],
  ) {
    const all = [...editedNodes.byNode.values()];
    this.ordered = all.every(({ node }) => isUsers(node))
      ? all.sort((a, b) => a.start - b.start)
      : null;
  }

  statements(codes: readonly (Code | null)[], into: Node[] = []): Node[] {
    for (const code of codes) {
      const result = code === null ? null : this.print(code);
      if (Array.isArray(result)) for (const node of result) into.push(node);
      else into.push(result!);
    }
    return into;
  }

  private print(code: Code): Node | Node[] {
    switch (code.type) {
      case "Statements":
        return this.statements(code.body);
      case "Snippet":
        return this.parseSnippet(code.text);
      case "Original":
        return this.original(code.node, this.editsOf(code.node));
      case "AsWritten": {
        const { isEditing } = this;
        this.isEditing = false;
        const node = this.original(code.node, undefined);
        this.isEditing = isEditing;
        return node;
      }
    }
    const edited = this.editsOf(code);
    if (edited?.replacement == null) return this.original(code, edited);
    let result = this.print(edited.replacement);
    if (!this.placed.has(code) && !this.isCopying) result = inheritComments(code, result);
    for (const node of Array.isArray(result) ? result : [result]) node.loc ??= code.loc;
    return result;
  }

  private editsOf(node: Node): EditedNode | undefined {
    return this.isEditing ? this.editedNodes.byNode.get(node) : undefined;
  }

  private original(node: Node, edited: EditedNode | undefined): Node {
    const { placed, isCopying } = this;
    const isCopy = isCopying || !this.isEditing || placed.size === placed.add(node).size;
    if (!isCopy && !this.mayHoldEdits(node)) return node;
    this.isCopying = isCopy;
    const result = this.rebuild(node, edited);
    this.isCopying = isCopying;
    return result;
  }

  private mayHoldEdits(node: Node): boolean {
    const { ordered } = this;
    if (ordered === null || !isUsers(node)) return true;
    return (ordered[firstFrom(ordered, node.start)]?.start ?? Infinity) < node.end!;
  }

  private rebuild(node: Node, edited: EditedNode | undefined): Node {
    let result = node;
    if (this.isCopying) result = withOwnRecords(copyComments(node, this.commentCopies));
    else if (edited !== undefined) result = { ...node };
    const rewritten = edited?.statements == null ? null : bodyKeyOf(node);
    for (const key in node) {
      const child: unknown = node[key as keyof Node];
      if (typeof child !== "object" || child === null) continue;
      if (key === rewritten || NOT_CHILDREN.has(key)) continue;
      const printed = this.child(node, key, child, result !== node);
      if (printed === child) continue;
      if (result === node) result = { ...node };
      (result as unknown as Fields)[key] = printed;
    }
    if (edited !== undefined) this.applyOwnEdits(result, edited);
    if (result !== node && result.type === "ObjectProperty" && result.shorthand) {
      expandShorthand(result);
    }
    return result;
  }

  private child(parent: Node, key: string, child: object, isCopy: boolean): unknown {
    if (Array.isArray(child)) {
      if (child.length === 0) return isCopy ? [] : child;
      const items = this.statements(child as Code[]);
      for (let index = 0; index < items.length; index++) {
        const item = items[index];
        if (item == null || item === child[index]) continue;
        const isAligned = items.length === child.length;
        if (!isAligned || this.givesWay(child[index] as Code | null))
          items[index] = fit(parent, item);
      }
      const isSame = items.length === child.length && items.every((item, at) => item === child[at]);
      return isSame ? child : items;
    }
    if (!isNode(child)) return child;
    // A parser may use one node as both the key and the value of a shorthand property.
    if (key === "key" && parent.type === "ObjectProperty" && parent.shorthand) {
      return child === parent.value ? { ...child } : this.original(child, undefined);
    }
    const printed = this.print(child);
    if (Array.isArray(printed)) return build.block(printed);
    if (printed === child || !this.givesWay(child)) return printed;
    return isLoneStatement(parent, key, printed) ? build.block([printed]) : fit(parent, printed);
  }

  /**
   * Whether other code comes to stand in this place. A mere copy keeps its form: the string of
   * `pattern="\d+"` would mean something else in braces.
   */
  private givesWay(code: Code | null): boolean {
    if (code === null || this.editsOf(code as Node)?.replacement != null) return true;
    // A string has no position if an earlier plugin made it.
    return !isUsers(code) && code.type !== "StringLiteral";
  }

  private applyOwnEdits(result: Node, edited: EditedNode): void {
    const { node, statements, leadingParam, restParam } = edited;
    const fn = result as FunctionNode;
    if (leadingParam !== null) fn.params = [{ ...leadingParam }, ...fn.params];
    if (restParam !== null)
      fn.params = [...fn.params, { type: "RestElement", argument: { ...restParam } }];
    if (statements === null) return;
    const leftOver = rehomeComments(node, statements);
    const body = this.statements(statements);
    const fields = result as unknown as Fields;
    if (node.type === "ArrowFunctionExpression") {
      fields.body = build.block(body);
      fields.expression = false;
    } else fields[bodyKeyOf(node)] = body;
    if (leftOver.length === 0) return;
    const last = body.at(-1);
    if (last === undefined) result.innerComments = leftOver;
    else last.trailingComments = [...(last.trailingComments ?? []), ...leftOver];
  }
}

/** Later plugins write to these records, and would reach both copies of a node through one. */
function withOwnRecords(copy: Node): Node {
  if (copy.extra != null) copy.extra = { ...copy.extra };
  if (copy.type === "TemplateElement") copy.value = { ...copy.value };
  return copy;
}

function bodyKeyOf(node: Node): string {
  return node.type === "SwitchCase" ? "consequent" : "body";
}

/** Whether a declaration has come to stand where only one plain statement may. */
function isLoneStatement(parent: Node, key: string, child: Node): boolean {
  if (!child.type.endsWith("Declaration")) return false;
  return parent.type.endsWith("Statement") && /^(?:body|consequent|alternate)$/.test(key);
}

/** Gives a node that is new to `parent` the form that its place needs. */
function fit(parent: Node, node: Node): Node {
  if (holdsJsx(parent)) return isJsx(node) ? node : build.jsxContainer(node);
  if (node.type === "JSXExpressionContainer") return node.expression;
  if (parent.type === "TypeCastExpression" && node.type === "AssignmentExpression") {
    // Babel prints `(a ??= b: T)`, which Flow's parsers do not always read.
    return { type: "ParenthesizedExpression", expression: node };
  }
  if (node.type !== "FunctionDeclaration") return node;
  const holdsDeclarations = statementsOf(parent) !== null || parent.type.startsWith("Export");
  return holdsDeclarations ? node : { ...node, type: "FunctionExpression" };
}

function expandShorthand(property: Node & { type: "ObjectProperty" }): void {
  const { key, value } = property;
  const { name } = key as { name: string };
  const target = value.type === "AssignmentPattern" ? value.left : value;
  if (target.type === "Identifier" && target.name === name) return;
  property.shorthand = false;
  if (name !== "__proto__") return;
  // Written out as a key, this name would set the prototype.
  property.computed = true;
  property.key = { type: "StringLiteral", value: name };
}
