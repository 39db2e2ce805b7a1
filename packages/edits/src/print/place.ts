import type { Node } from "@babel/types";
import { NOT_CHILDREN } from "../syntax.js";
import { firstFrom, statementsOf } from "./syntax.js";

/** What the text around an edited node asks of the code that stands there. */
export class Place {
  parent: Node;
  /** It begins an expression statement that follows another, perhaps without a semicolon. */
  startsStatement = false;
  /** `{`, `function` or `class` here would not begin an expression. */
  isOpening = false;
  /** It ends a statement that has no semicolon. */
  endsStatement = false;
  /** Only a name is safe without parentheses: after `new` or `@`, or where `in` ends a loop's head. */
  isTight = false;
  /** It is also the key of a shorthand property. */
  isShorthand = false;

  /** Follows positions down from `outer`, so it visits only the ancestors of `node`. */
  constructor(outer: Node, node: Node) {
    const start = node.start!;
    const end = node.end!;
    let above: Node | null = null;
    let parent = outer;
    for (;;) {
      const child = childAround(parent, start, end);
      const isFirst = child.start === start;
      const isLast = parent.end === end;
      switch (parent.type) {
        case "ExpressionStatement":
          if (parent.start === start) {
            this.isOpening = true;
            this.startsStatement = above !== null && statementsOf(above) !== null;
          }
          this.endsStatement ||= isLast;
          break;
        case "ExportDefaultDeclaration":
          this.isOpening ||= isFirst;
          this.endsStatement ||= isLast;
          break;
        case "VariableDeclaration":
          this.endsStatement ||= isLast && !isLoopHead(above, parent);
          break;
        case "ReturnStatement":
        case "ThrowStatement":
        case "ClassProperty":
        case "ClassPrivateProperty":
          this.endsStatement ||= isLast;
          break;
        case "ArrowFunctionExpression":
          this.isOpening ||= isFirst && child === parent.body;
          break;
        case "NewExpression":
          this.isTight ||= isFirst && child === parent.callee;
          break;
        case "Decorator":
          this.isTight ||= isFirst;
          break;
        case "ForStatement":
          this.isTight ||= child === parent.init;
          break;
        case "ObjectProperty":
          this.isShorthand = parent.shorthand && isFirst;
          break;
        case "BlockStatement":
          this.isTight = false;
      }
      if (child === node) break;
      above = parent;
      parent = child;
    }
    this.parent = parent;
  }
}

export function isLoopHead(parent: Node | null, child: Node): boolean {
  return (
    parent !== null && parent.type.startsWith("For") && "body" in parent && parent.body !== child
  );
}

function childAround(parent: Node, start: number, end: number): Node {
  if (parent.type === "ObjectProperty" && parent.shorthand) return parent.value;
  for (const key in parent) {
    const value: unknown = parent[key as keyof Node];
    if (typeof value !== "object" || value === null || NOT_CHILDREN.has(key)) continue;
    const child = Array.isArray(value) ? lastUpTo(value, start) : (value as Node);
    if (child != null && child.start! <= start && child.end! >= end) return child;
  }
  throw new Error(`An edit at offset ${start} is not within the ${parent.type} around it.`);
}

function lastUpTo(items: readonly (Node | null)[], start: number): Node | null | undefined {
  const index = firstFrom(items, start + 1);
  return index === 0 ? null : items[index - 1];
}
