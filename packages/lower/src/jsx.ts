import type { JSXElement, JSXFragment, JSXOpeningElement, Node } from "@babel/types";
import { CHILD_KEY, Flag, Op, TAG_KEY, type Instruction } from "@rote/hir";
import { flagged, type Builder } from "./builder.js";
import { lowerExpression, lowerSpread } from "./expressions.js";
import { loadImplicit, loadName } from "./variables.js";

type TagName = JSXOpeningElement["name"];

/** The tag as React receives it, if it is a string. */
function hostTag(tag: TagName): string {
  if (tag.type === "JSXNamespacedName") return `${tag.namespace.name}:${tag.name.name}`;
  if (tag.type !== "JSXIdentifier" || tag.name === "this") return "";
  const first = tag.name.charCodeAt(0);
  return (first >= 97 && first <= 122) || tag.name.includes("-") ? tag.name : "";
}

function lowerTag(builder: Builder, tag: TagName): Instruction {
  if (tag.type === "JSXMemberExpression") {
    const first = builder.nextId;
    const object = lowerTag(builder, tag.object);
    return builder.adopt(builder.emit(Op.Property, tag, [object], tag.property.name), first);
  }
  const name = tag.name as string;
  return name === "this" ? loadImplicit(builder, name, tag) : loadName(builder, name, tag);
}

/** Text between tags is the same in every render, so it gets no instruction. */
function lowerContent(builder: Builder, node: Node, key: string, operands: Instruction[]): void {
  let value: Instruction;
  switch (node.type) {
    case "JSXExpressionContainer":
      if (node.expression.type === "JSXEmptyExpression") return;
      value = lowerExpression(builder, node.expression);
      break;
    case "JSXElement":
    case "JSXFragment":
      value = flagged(lowerExpression(builder, node), Flag.BareJsx);
      break;
    case "StringLiteral":
      value = builder.constant(node, node.value);
      break;
    case "JSXAttribute":
      value = builder.constant(node, true);
      break;
    case "JSXSpreadChild":
      value = lowerSpread(builder, Op.Iterate, node, node.expression);
      break;
    default:
      return;
  }
  value.key = key;
  operands.push(value);
}

export function lowerJsx(builder: Builder, node: JSXElement | JSXFragment): Instruction {
  const operands: Instruction[] = [];
  let host = "";
  if (node.type === "JSXElement") {
    const { name, attributes } = node.openingElement;
    host = hostTag(name);
    if (host === "") {
      operands.push(lowerTag(builder, name));
      operands[0]!.key = TAG_KEY;
    }
    for (const attribute of attributes) {
      if (attribute.type === "JSXSpreadAttribute") {
        operands.push(lowerSpread(builder, Op.Spread, attribute, attribute.argument));
      } else {
        const key =
          attribute.name.type === "JSXIdentifier" ? attribute.name.name : hostTag(attribute.name);
        lowerContent(builder, attribute.value ?? attribute, key, operands);
      }
    }
  }
  for (const child of node.children) lowerContent(builder, child, CHILD_KEY, operands);
  builder.noteElement();
  return builder.emit(Op.Jsx, node, operands.slice(), host);
}
