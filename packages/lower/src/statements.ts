import type { IfStatement, Node, VariableDeclaration } from "@babel/types";
import { appended, Flag, Op, type Instruction } from "@rote/hir";
import { flagged, type Builder } from "./builder.js";
import { lowerClass, lowerConstEnum, lowerEnum } from "./classes.js";
import { lowerExpression } from "./expressions.js";
import { lowerClosure } from "./functions.js";
import { lowerJump, lowerLabelled, lowerSwitch, lowerTry } from "./jumps.js";
import { lowerLoop } from "./loops.js";
import { lowerPattern } from "./patterns.js";
import { dynamicScope, Refusal, unknownSyntax } from "./refusals.js";
import { lowerBody } from "./statement-lists.js";
import { storeName } from "./variables.js";

const ONLY_TYPES =
  /^(TS(TypeAlias|Interface)Declaration|TSDeclareFunction|TypeAlias|OpaqueType|InterfaceDeclaration|Declare\w+)$/;

/** Lowers the expression that the current statement evaluates first. */
export function lowerHead(builder: Builder, node: Node): Instruction {
  const isFirst = builder.nextId === builder.statement.start;
  const value = lowerExpression(builder, node);
  if (isFirst) builder.statement.head = value;
  return value;
}

/** `labels` are those written directly in front of the statement. */
export function lowerStatement(builder: Builder, node: Node, labels: readonly string[]): void {
  switch (node.type) {
    case "VariableDeclaration":
      return lowerDeclaration(builder, node);
    case "ReturnStatement":
      return lowerReturn(builder, node, node.argument ?? null);
    case "ExpressionStatement":
      return void flagged(lowerHead(builder, node.expression), Flag.Unused);
    case "IfStatement":
      return lowerIf(builder, node);
    case "FunctionDeclaration": {
      const creation = lowerClosure(builder, node);
      if (builder.statement.list.parent !== null) builder.blockFunctions.push(creation);
      return declare(builder, node.id!, creation);
    }
    case "BlockStatement":
      return lowerBody(builder, node);
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return lowerLoop(builder, node, labels);
    case "SwitchStatement":
      return lowerSwitch(builder, node);
    case "BreakStatement":
    case "ContinueStatement":
      return lowerJump(builder, node);
    case "TryStatement":
      return lowerTry(builder, node);
    case "ThrowStatement":
      builder.emit(Op.Throw, node, [lowerHead(builder, node.argument)]);
      if (builder.control.handler !== null) builder.edgeTo(builder.control.handler);
      return builder.enterUnreachable();
    case "LabeledStatement":
      return lowerLabelled(builder, node, labels);
    case "ClassDeclaration":
      return declare(builder, node.id!, lowerClass(builder, node));
    case "TSEnumDeclaration":
      return declare(
        builder,
        node.id,
        node.const ? lowerConstEnum(builder, node) : lowerEnum(builder, node),
      );
    case "EnumDeclaration":
      return declare(builder, node.id, builder.emit(Op.Opaque, node));
    case "EmptyStatement":
    case "DebuggerStatement":
      return;
    case "WithStatement":
      throw new Refusal(dynamicScope, node);
    default:
      if (!ONLY_TYPES.test(node.type)) throw new Refusal(unknownSyntax, node);
  }
}

function declare(builder: Builder, id: Node & { name: string }, value: Instruction): void {
  storeName(builder, id.name, id, value, true);
}

export function lowerDeclaration(builder: Builder, node: VariableDeclaration): void {
  if (node.declare) return;
  for (const { id, init } of node.declarations) {
    if (!init && node.kind === "var") continue;
    const value = init ? lowerHead(builder, init) : builder.constant(id, undefined);
    anchorIfDisposed(builder, node, value);
    lowerPattern(builder, id, value, true);
  }
}

/** `using` disposes of its value at the end of the block, in every render. */
export function anchorIfDisposed(
  builder: Builder,
  node: VariableDeclaration,
  value: Instruction,
): void {
  if (node.kind.endsWith("using")) flagged(builder.emit(Op.Opaque, node, [value]), Flag.Anchored);
}

export function lowerReturn(builder: Builder, node: Node, argument: Node | null): void {
  const value =
    argument === null ? builder.constant(node, undefined) : lowerHead(builder, argument);
  const { frame } = builder.control;
  frame.returns = appended(frame.returns, builder.emit(Op.Return, node, [value]));
  builder.leaveFor(frame.exit, 0);
  builder.enterUnreachable();
}

function lowerIf(builder: Builder, node: IfStatement): void {
  const whenTrue = builder.newBlock();
  const after = builder.newBlock();
  const whenFalse = node.alternate ? builder.newBlock() : after;
  builder.branch(lowerHead(builder, node.test), "if", whenTrue, whenFalse);
  builder.enter(whenTrue);
  lowerBody(builder, node.consequent);
  if (node.alternate) {
    builder.edgeTo(after);
    builder.enter(whenFalse);
    lowerBody(builder, node.alternate);
  }
  builder.join(after);
}
