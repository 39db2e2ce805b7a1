import type { Identifier, Node } from "@babel/types";
import type { Code, Edits } from "@rote/hir";

/** A user's node, with every edit of its own. */
export class Site {
  readonly start: number;
  readonly end: number;
  replacement: Code | null = null;
  /** The new statements of a block or a `case`, or the new body of an arrow function. */
  statements: readonly Code[] | null = null;
  leadingParam: Identifier | null = null;
  /** Its place in the order of the text. */
  index = 0;

  constructor(readonly node: Node) {
    this.start = node.start!;
    this.end = node.end!;
  }
}

/** The edits of a whole module, by node. */
export class Sites {
  readonly byNode = new Map<Node, Site>();
  /** What to add before each top-level statement. */
  readonly declarations = new Map<Node, Code[]>();

  constructor(allEdits: readonly Edits[]) {
    for (const edits of allEdits) this.add(edits);
  }

  private add(edits: Edits): void {
    edits.replacements.forEach((replacement, node) => {
      const site = this.at(node);
      if (site.replacement !== null) throw new Error(`Two sets of edits replace one ${node.type}.`);
      site.replacement = replacement;
    });
    edits.statementLists.forEach((statements, node) => (this.at(node).statements = statements));
    edits.arrowBodies.forEach((statements, node) => (this.at(node).statements = statements));
    edits.leadingParams.forEach((param, node) => (this.at(node).leadingParam = param));
    for (const { before, code } of edits.declarations) {
      const earlier = this.declarations.get(before);
      if (earlier === undefined) this.declarations.set(before, [code]);
      else earlier.push(code);
    }
  }

  private at(node: Node): Site {
    let site = this.byNode.get(node);
    if (site === undefined) this.byNode.set(node, (site = new Site(node)));
    return site;
  }
}
