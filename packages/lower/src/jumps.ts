import type {
  BreakStatement,
  CatchClause,
  ContinueStatement,
  LabeledStatement,
  SwitchStatement,
  TryStatement,
} from "@babel/types";
import { forEachBoundName } from "@rote/edits";
import { ListKind, Op, StatementList, VariableKind, type Block, type Instruction } from "@rote/hir";
import type { Builder, Finalizer } from "./builder.js";
import { lowerExpression } from "./expressions.js";
import { lowerPattern } from "./patterns.js";
import { declareLexicalNames, lowerBody, lowerStatementsInto } from "./statement-lists.js";
import { lowerHead, lowerStatement } from "./statements.js";

export function withJumpTarget(
  builder: Builder,
  labels: readonly string[],
  breakTo: Block,
  continueTo: Block | null,
  breakable: boolean,
  lower: () => void,
): void {
  const { statement, control } = builder;
  const finalizerDepth = control.finalizers.length;
  control.targets.push({ labels, statement, breakTo, continueTo, breakable, finalizerDepth });
  lower();
  control.targets.pop();
}

export function lowerJump(builder: Builder, node: BreakStatement | ContinueStatement): void {
  const continues = node.type === "ContinueStatement";
  const target = builder.control.targets.findLast(({ labels, breakable, continueTo }) => {
    if (continues && continueTo === null) return false;
    return node.label ? labels.includes(node.label.name) : breakable;
  })!;
  builder.statement.jumpsTo = target.statement.start;
  builder.leaveFor(continues ? target.continueTo! : target.breakTo, target.finalizerDepth);
  builder.enterUnreachable();
}

export function lowerLabelled(
  builder: Builder,
  node: LabeledStatement,
  outer: readonly string[],
): void {
  const labels = [...outer, node.label.name];
  const after = builder.newBlock();
  builder.bindings.reserve(node.label.name);
  // With this marker the statement starts before anything in it does, as `jumpsTo` assumes.
  builder.emit(Op.Join, node);
  builder.descend(node);
  withJumpTarget(builder, labels, after, null, false, () =>
    lowerStatement(builder, node.body, labels),
  );
  builder.ascend();
  builder.join(after);
}

export function lowerSwitch(builder: Builder, node: SwitchStatement): void {
  const subject = lowerHead(builder, node.discriminant);
  const scope = builder.bindings.open();
  for (const { consequent } of node.cases) declareLexicalNames(builder, consequent, scope);
  const after = builder.newBlock();
  const bodies = node.cases.map(() => builder.newBlock());
  let otherwise = after;
  node.cases.forEach(({ test }, index) => {
    if (!test) return void (otherwise = bodies[index]!);
    const matches = builder.emit(Op.Binary, test, [subject, lowerExpression(builder, test)], "===");
    const next = builder.newBlock();
    builder.branch(matches, "if", bodies[index]!, next);
    builder.enter(next);
  });
  builder.edgeTo(otherwise);
  builder.enterUnreachable();
  withJumpTarget(builder, [], after, null, true, () => {
    node.cases.forEach((clause, index) => {
      builder.join(bodies[index]!);
      const list = new StatementList(ListKind.Braced, clause, builder.statement);
      lowerStatementsInto(builder, list, clause.consequent);
    });
  });
  builder.bindings.close(scope);
  builder.join(after);
}

/** What the instructions since `first` could throw: what they throw, or hand to other code. */
function throwableSince(builder: Builder, first: number): Instruction[] {
  const { instructions } = builder.fn;
  const throwable: Instruction[] = [];
  for (let id = first; id < instructions.length; id++) {
    const { op, frame, operands } = instructions[id]!;
    const passesOn =
      op === Op.Throw ||
      op === Op.Call ||
      op === Op.MethodCall ||
      op === Op.New ||
      op === Op.Opaque;
    if (passesOn && frame === builder.control.frame)
      for (const operand of operands) throwable.push(operand);
  }
  return throwable;
}

function lowerCatch(builder: Builder, clause: CatchClause, entry: Block, tryStart: number): void {
  const thrown = clause.param ? throwableSince(builder, tryStart) : [];
  builder.enter(entry);
  const error = builder.emit(Op.Caught, clause, thrown);
  builder.mayThrow();
  const scope = builder.bindings.open();
  if (clause.param) {
    const { frame } = builder.control;
    forEachBoundName(clause.param, (name, node) =>
      builder.bindings.declare(name, VariableKind.Let, frame, node),
    );
    lowerPattern(builder, clause.param, error, true);
  }
  lowerBody(builder, clause.body);
  builder.bindings.close(scope);
}

/** A `finally` block is lowered once, with an edge to each place that it can resume at. */
export function lowerTry(builder: Builder, node: TryStatement): void {
  const { control } = builder;
  const outerHandler = control.handler;
  const after = builder.newBlock();
  const finalizer: Finalizer | null = node.finalizer
    ? { entry: builder.newBlock(), resumes: [] }
    : null;
  const catchEntry = node.handler ? builder.newBlock() : null;
  const outerDepth = control.finalizers.length;
  if (finalizer !== null) control.finalizers.push(finalizer);

  const tryStart = builder.nextId;
  control.handler = catchEntry ?? finalizer!.entry;
  builder.mayThrow();
  lowerBody(builder, node.block);
  builder.leaveFor(after, outerDepth);
  if (catchEntry !== null) {
    control.handler = finalizer?.entry ?? outerHandler;
    lowerCatch(builder, node.handler!, catchEntry, tryStart);
    builder.leaveFor(after, outerDepth);
  }
  control.handler = outerHandler;

  if (finalizer !== null) {
    control.finalizers.pop();
    builder.enter(finalizer.entry);
    builder.emit(Op.Join, node);
    builder.mayThrow();
    lowerBody(builder, node.finalizer!);
    for (const { to, finalizerDepth } of finalizer.resumes) builder.leaveFor(to, finalizerDepth);
  }
  builder.enter(after);
  builder.emit(Op.Join, node);
}
