import type {
  ArrowFunctionExpression,
  Function as FunctionNode,
  Identifier,
  Node,
} from "@babel/types";
import { original, type Code } from "./code.js";

/**
 * Changes to the user's code, decided once and applied by either printer.
 *
 * A user's node that appears in generated code is printed with all the edits that apply to it.
 */
export class Edits {
  readonly replacements = new Map<Node, Code>();
  /** New contents for blocks and `case` clauses. Directives stay first. */
  readonly statementLists = new Map<Node, readonly Code[]>();
  /** Block bodies for arrow functions that were written with an expression. */
  readonly arrowBodies = new Map<ArrowFunctionExpression, readonly Code[]>();
  readonly leadingParams = new Map<FunctionNode, Identifier>();
  /** Rest parameters, for functions that were written with none. */
  readonly restParams = new Map<FunctionNode, Identifier>();
  /** Declarations to add before a top-level statement and its comments. */
  readonly declarations: { before: Node; code: Code }[] = [];

  private replaced = 0;

  /** Grows with each edit, and is 0 if there is none. */
  get revision(): number {
    const { statementLists, arrowBodies, leadingParams, restParams, declarations } = this;
    return (
      this.replaced +
      statementLists.size +
      arrowBodies.size +
      leadingParams.size +
      restParams.size +
      declarations.length
    );
  }

  /**
   * Puts other code in the place of an expression, a statement or a parameter.
   * `build` gets what stands there now, which it may wrap, drop, or place somewhere else.
   */
  replace(node: Node, build: (current: Code) => Code): void {
    this.replacements.set(node, build(this.replacements.get(node) ?? original(node)));
    this.replaced++;
  }

  /** The same edits, to which others can be added without changing these. */
  copy(): Edits {
    const copy = new Edits();
    this.replacements.forEach((code, node) => copy.replace(node, () => code));
    this.statementLists.forEach((codes, node) => copy.statementLists.set(node, codes));
    this.arrowBodies.forEach((codes, node) => copy.arrowBodies.set(node, codes));
    this.leadingParams.forEach((param, node) => copy.leadingParams.set(node, param));
    this.restParams.forEach((param, node) => copy.restParams.set(node, param));
    copy.declarations.push(...this.declarations);
    return copy;
  }
}
