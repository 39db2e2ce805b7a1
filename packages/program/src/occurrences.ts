import type { Identifier, JSXIdentifier } from "@babel/types";
import type { LexicalScope } from "./scope.js";

const UNDERSCORE = 95;

/** Names as they occur in the module, each with its scope at the same index. */
export class Occurrences {
  readonly nodes: (Identifier | JSXIdentifier)[] = [];
  readonly scopes: LexicalScope[] = [];
  /** The names that start with `_`, which are all that a generated name can collide with. */
  readonly underscored: string[] = [];

  add(node: Identifier | JSXIdentifier, scope: LexicalScope): void {
    this.nodes.push(node);
    this.scopes.push(scope);
    if (node.name.charCodeAt(0) === UNDERSCORE) this.underscored.push(node.name);
  }
}
