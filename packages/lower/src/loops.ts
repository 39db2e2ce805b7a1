import type { ForInStatement, ForOfStatement, Loop, Node } from "@babel/types";
import { Flag, Op, type Block, type Instruction } from "@rote/hir";
import { flagged, type Builder } from "./builder.js";
import { lowerExpression } from "./expressions.js";
import { withJumpTarget } from "./jumps.js";
import { lowerPattern } from "./patterns.js";
import { declareLexicalNames, lowerBody } from "./statement-lists.js";
import { anchorIfDisposed, lowerDeclaration } from "./statements.js";

function lowerTest(builder: Builder, test: Node | null | undefined, after: Block): void {
  if (!test) return;
  const body = builder.newBlock();
  builder.branch(lowerExpression(builder, test), "if", body, after);
  builder.enter(body);
}

function lowerNextItem(
  builder: Builder,
  node: ForInStatement | ForOfStatement,
  source: Instruction,
  after: Block,
): void {
  const item =
    node.type === "ForOfStatement"
      ? builder.emit(Op.Iterate, node.right, [source])
      : builder.emit(Op.Unary, node.right, [source], "key");
  const body = builder.newBlock();
  builder.branch(item, "next", body, after);
  builder.enter(body);
  if (node.left.type !== "VariableDeclaration")
    return lowerPattern(builder, node.left, item, false);
  anchorIfDisposed(builder, node.left, item);
  lowerPattern(builder, node.left.declarations[0]!.id, item, true);
}

export function lowerLoop(builder: Builder, node: Loop, labels: readonly string[]): void {
  const { control, bindings } = builder;
  const scope = bindings.open();
  let source: Instruction | null = null;
  if (node.type === "ForStatement" && node.init) {
    declareLexicalNames(builder, [node.init], scope);
    if (node.init.type === "VariableDeclaration") lowerDeclaration(builder, node.init);
    else flagged(lowerExpression(builder, node.init), Flag.Unused);
  } else if (node.type === "ForInStatement" || node.type === "ForOfStatement") {
    declareLexicalNames(builder, [node.left], scope);
    source = lowerExpression(builder, node.right);
  }

  const outerLoop = control.loop;
  const loop = (control.loop ??= { start: builder.nextId, end: builder.nextId });
  const header = builder.newBlock();
  const next = builder.newBlock();
  const after = builder.newBlock();
  builder.join(header);
  if (node.type === "ForInStatement" || node.type === "ForOfStatement") {
    lowerNextItem(builder, node, source!, after);
  } else if (node.type !== "DoWhileStatement") lowerTest(builder, node.test, after);
  withJumpTarget(builder, labels, after, next, true, () => lowerBody(builder, node.body));
  builder.join(next);
  if (node.type === "DoWhileStatement") lowerTest(builder, node.test, after);
  else if (node.type === "ForStatement" && node.update) {
    flagged(lowerExpression(builder, node.update), Flag.Unused);
  }
  builder.edgeTo(header);

  loop.end = builder.nextId;
  control.loop = outerLoop;
  bindings.close(scope);
  builder.enter(after);
  builder.emit(Op.Join, node);
}
