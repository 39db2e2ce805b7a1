import type { Identifier, Node } from "@babel/types";
import type { Code } from "../code.js";
import type { Edits } from "../edits.js";

/** A user's node, with every edit of its own. */
export class EditedNode {
  readonly start: number;
  readonly end: number;
  replacement: Code | null = null;
  /** The new statements of a block or a `case`, or the new body of an arrow function. */
  statements: readonly Code[] | null = null;
  leadingParam: Identifier | null = null;
  restParam: Identifier | null = null;
  /** Its place in the order of the text. */
  index = 0;

  constructor(readonly node: Node) {
    this.start = node.start!;
    this.end = node.end!;
  }
}

/** The edits of a whole module, by node. */
export class EditedNodes {
  readonly byNode = new Map<Node, EditedNode>();
  /** What to add before each top-level statement. */
  readonly declarations = new Map<Node, Code[]>();

  constructor(allEdits: readonly Edits[]) {
    for (const edits of allEdits) this.add(edits);
  }

  private add(edits: Edits): void {
    edits.replacements.forEach((replacement, node) => {
      const edited = this.at(node);
      if (edited.replacement !== null)
        throw new Error(`Two sets of edits replace one ${node.type}.`);
      edited.replacement = replacement;
    });
    edits.statementLists.forEach((statements, node) => (this.at(node).statements = statements));
    edits.arrowBodies.forEach((statements, node) => (this.at(node).statements = statements));
    edits.leadingParams.forEach((param, node) => (this.at(node).leadingParam = param));
    edits.restParams.forEach((param, node) => (this.at(node).restParam = param));
    for (const { before, code } of edits.declarations) {
      const earlier = this.declarations.get(before);
      if (earlier === undefined) this.declarations.set(before, [code]);
      else earlier.push(code);
    }
  }

  private at(node: Node): EditedNode {
    let edited = this.byNode.get(node);
    if (edited === undefined) this.byNode.set(node, (edited = new EditedNode(node)));
    return edited;
  }
}
