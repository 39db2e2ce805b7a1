import type {
  ConditionalExpression,
  Node,
  ObjectExpression,
  TaggedTemplateExpression,
  UnaryExpression,
} from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { Flag, NOTHING, Op, type Instruction } from "@rote/hir";
import { GLOBAL_BINDING } from "@rote/pipeline";
import { lowerAssignment, lowerUpdate } from "./assignments.js";
import { flagged, type Builder } from "./builder.js";
import { lowerClass } from "./classes.js";
import { lowerClosure } from "./functions.js";
import { lowerJsx } from "./jsx.js";
import {
  emitCall,
  isMember,
  lowerCall,
  lowerChain,
  lowerPlace,
  readPlace,
  staticKey,
} from "./members.js";
import { Refusal, unknownSyntax } from "./refusals.js";
import { loadImplicit, loadName } from "./variables.js";

/** Lowers an expression. The instruction returned is the last one emitted. */
export function lowerExpression(builder: Builder, node: Node): Instruction {
  builder.rewrites?.beforeExpression(node);
  const first = builder.nextId;
  builder.descend(node);
  const root = lowerOperation(builder, node);
  builder.ascend();
  root.flags |= Flag.Expression;
  if (root.id !== first) builder.adopt(root, first);
  return builder.rewrites === null ? root : builder.rewrites.afterExpression(node, root);
}

export function lowerConditionally(builder: Builder, node: Node): Instruction {
  return flagged(lowerExpression(builder, node), Flag.Conditional);
}

function lowerOperation(builder: Builder, node: Node): Instruction {
  switch (node.type) {
    case "Identifier":
      return loadName(builder, node.name, node);
    case "MemberExpression":
      return readPlace(builder, lowerPlace(builder, node));
    case "CallExpression":
      return lowerCall(builder, node, null);
    case "StringLiteral":
    case "NumericLiteral":
    case "BooleanLiteral":
      return builder.constant(node, node.value);
    case "JSXElement":
    case "JSXFragment":
      return lowerJsx(builder, node);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return lowerClosure(builder, node);
    case "ObjectExpression":
      return lowerObject(builder, node);
    case "LogicalExpression":
      return lowerShortCircuit(
        builder,
        node,
        node.operator,
        lowerExpression(builder, node.left),
        () => lowerConditionally(builder, node.right),
      );
    case "BinaryExpression": {
      const left =
        node.left.type === "PrivateName"
          ? builder.constant(node.left, node.left.id.name)
          : lowerExpression(builder, node.left);
      return builder.emit(
        Op.Binary,
        node,
        [left, lowerExpression(builder, node.right)],
        node.operator,
      );
    }
    case "ConditionalExpression":
      return lowerConditional(builder, node);
    case "UnaryExpression":
      return lowerUnary(builder, node);
    case "ArrayExpression":
      return builder.emit(Op.Array, node, lowerElements(builder, node.elements, []));
    case "OptionalMemberExpression":
    case "OptionalCallExpression":
      return lowerChain(builder, node);
    case "NullLiteral":
      return builder.constant(node, null);
    case "AssignmentExpression":
      return lowerAssignment(builder, node);
    case "TemplateLiteral":
      return builder.emit(Op.Template, node, lowerElements(builder, node.expressions, []));
    default:
      return lowerUncommon(builder, node);
  }
}

function lowerUncommon(builder: Builder, node: Node): Instruction {
  switch (node.type) {
    case "NewExpression": {
      const callee = lowerExpression(builder, node.callee);
      return builder.emit(Op.New, node, lowerElements(builder, node.arguments, [callee]));
    }
    case "UpdateExpression":
      return lowerUpdate(builder, node);
    case "SequenceExpression":
      return builder.emit(
        Op.Sequence,
        node,
        lowerElements(builder, node.expressions, []).slice(-1),
      );
    case "TaggedTemplateExpression":
      return lowerTaggedTemplate(builder, node);
    case "RegExpLiteral":
      return builder.emit(Op.RegExp, node);
    case "BigIntLiteral":
      return builder.constant(node, BigInt(node.value));
    case "ThisExpression":
    case "Super":
      return loadImplicit(builder, "this", node);
    case "MetaProperty":
      return node.meta.name === "new"
        ? loadImplicit(builder, "this", node)
        : lowerImportMeta(builder, node);
    case "AwaitExpression":
    case "YieldExpression":
      return builder.emit(Op.Opaque, node, lowerElements(builder, [node.argument], []));
    case "ImportExpression":
      return builder.emit(Op.Opaque, node, lowerElements(builder, [node.source, node.options], []));
    case "ClassExpression":
      return lowerClass(builder, node);
  }
  const inner = withoutCasts(node);
  if (inner === node) throw new Refusal(unknownSyntax, node);
  return lowerOperation(builder, inner);
}

function lowerImportMeta(builder: Builder, node: Node): Instruction {
  const meta = builder.emit(Op.Global, node, NOTHING, "import.meta");
  meta.payload = GLOBAL_BINDING;
  return meta;
}

export function lowerSpread(builder: Builder, op: Op, node: Node, argument: Node): Instruction {
  const first = builder.nextId;
  return builder.adopt(builder.emit(op, node, [lowerExpression(builder, argument)]), first);
}

/** Appends array elements or arguments to `operands`. */
export function lowerElements(
  builder: Builder,
  elements: readonly (Node | null | undefined)[],
  operands: Instruction[],
): Instruction[] {
  for (const element of elements) {
    if (element === null || element === undefined) continue;
    operands.push(
      element.type === "SpreadElement"
        ? lowerSpread(builder, Op.Iterate, element, element.argument)
        : lowerExpression(builder, element),
    );
  }
  // The copy has no spare room, and lives as long as the graph.
  return operands.slice();
}

function lowerObject(builder: Builder, node: ObjectExpression): Instruction {
  const operands: Instruction[] = [];
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      operands.push(lowerSpread(builder, Op.Spread, property, property.argument));
      continue;
    }
    const key = staticKey(property.key, property.computed);
    if (key === null) operands.push(lowerExpression(builder, property.key));
    let value: Instruction;
    if (property.type === "ObjectMethod") {
      value = lowerClosure(builder, property);
      if (property.kind !== "method") value.flags |= Flag.Accessor;
    } else {
      value = lowerExpression(builder, property.value);
      // In `{ a }` the name is the key too.
      if (property.shorthand) value.flags &= ~Flag.Expression;
    }
    value.key = key ?? "";
    operands.push(value);
  }
  return builder.emit(Op.Object, node, operands.slice());
}

export function lowerShortCircuit(
  builder: Builder,
  node: Node,
  operator: "&&" | "||" | "??",
  left: Instruction,
  lowerRight: () => Instruction,
): Instruction {
  const rightBlock = builder.newBlock();
  const after = builder.newBlock();
  if (operator === "||") builder.branch(left, "if", after, rightBlock);
  else builder.branch(left, operator === "&&" ? "if" : "nullish", rightBlock, after);
  builder.enter(rightBlock);
  const right = lowerRight();
  builder.continueIn(after);
  return builder.emit(Op.Select, node, [left, right], operator);
}

function lowerConditional(builder: Builder, node: ConditionalExpression): Instruction {
  const whenTrue = builder.newBlock();
  const whenFalse = builder.newBlock();
  const after = builder.newBlock();
  builder.branch(lowerExpression(builder, node.test), "if", whenTrue, whenFalse);
  builder.enter(whenTrue);
  const consequent = lowerConditionally(builder, node.consequent);
  builder.edgeTo(after);
  builder.enter(whenFalse);
  const alternate = lowerConditionally(builder, node.alternate);
  builder.continueIn(after);
  return builder.emit(Op.Select, node, [consequent, alternate], "?:");
}

function lowerUnary(builder: Builder, node: UnaryExpression): Instruction {
  if (node.operator === "throw") throw new Refusal(unknownSyntax, node);
  const argument = withoutCasts(node.argument);
  if (node.operator === "delete" && isMember(argument)) {
    const end = argument.type === "MemberExpression" ? null : builder.newBlock();
    const { object, name, key } = lowerPlace(builder, argument, end);
    const deletion = builder.emit(Op.Delete, node, key === null ? [object] : [object, key], name);
    if (end === null) return deletion;
    builder.continueIn(end);
    return builder.emit(Op.Select, node, [flagged(deletion, Flag.InChain)], "?.");
  }
  return builder.emit(Op.Unary, node, [lowerExpression(builder, argument)], node.operator);
}

function lowerTaggedTemplate(builder: Builder, node: TaggedTemplateExpression): Instruction {
  const tag = withoutCasts(node.tag);
  const place = isMember(tag) ? lowerPlace(builder, tag) : null;
  const callee = place?.object ?? lowerExpression(builder, tag);
  // The array of strings is frozen and the same on every call, so a constant stands for it.
  const operands = [callee, builder.constant(node.quasi, "")];
  return emitCall(builder, node, place, lowerElements(builder, node.quasi.expressions, operands));
}
