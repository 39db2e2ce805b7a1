import type { Function as AnyFunction, Identifier, Node } from "@babel/types";
import { forEachBoundName, forEachVarName } from "@rote/edits";
import {
  appended,
  Flag,
  Frame,
  ListKind,
  NOTHING,
  Op,
  Statement,
  StatementList,
  VariableKind,
  type Instruction,
} from "@rote/hir";
import { Control, type Builder } from "./builder.js";
import { lowerPattern } from "./patterns.js";
import { declareLexicalNames, lowerInto, lowerStatementsInto } from "./statement-lists.js";
import { storeName } from "./variables.js";

function lowerParameters(builder: Builder, frame: Frame, params: readonly Node[]): void {
  const declare = (name: string, node: Node): void =>
    void builder.bindings.declare(name, VariableKind.Param, frame, node);
  // TypeScript and Flow declare the type of `this` as a parameter that does not exist.
  const real = params.filter((param) => param.type !== "Identifier" || param.name !== "this");
  for (const param of real) forEachBoundName(param, declare);
  for (const param of real) {
    const value = builder.emit(Op.Param, param);
    value.payload = frame.params.length;
    frame.params = appended(frame.params, value);
    lowerPattern(builder, param.type === "RestElement" ? param.argument : param, value, true);
  }
}

function declareVars(builder: Builder, frame: Frame, body: Node, parameterScope: number): void {
  forEachVarName(body, (name, node) => {
    const variable = builder.bindings.declare(name, VariableKind.Var, frame, node, parameterScope);
    if (variable.stores.length === 0)
      storeName(builder, name, node, builder.constant(node, undefined), true);
  });
}

/** Lowers parameters and a body into a new frame. `prologue` runs in it, ahead of both. */
export function buildFrame(
  builder: Builder,
  node: Node,
  params: readonly Node[],
  body: Node | null,
  prologue: ((frame: Frame) => void) | null,
): Frame {
  const { fn, bindings, orphans } = builder;
  const frame = new Frame(
    fn.frames.length,
    node,
    fn.frames.length === 0 ? null : builder.control.frame,
  );
  fn.frames.push(frame);
  frame.start = builder.nextId;
  builder.control = new Control(frame);
  builder.enter((frame.entry = builder.newBlock()));
  frame.exit = builder.newBlock();

  const statements =
    body?.type === "BlockStatement" || body?.type === "StaticBlock" ? body.body : null;
  frame.body = new StatementList(
    statements ? ListKind.Braced : ListKind.Concise,
    body ?? node,
    null,
  );
  const parameters = (builder.statement = new Statement(
    node,
    frame.body,
    0,
    frame.start,
    frame.entry,
  ));
  frame.body.statements = appended(frame.body.statements, parameters);
  const orphanCount = orphans.length;
  const outerScope = bindings.open();
  prologue?.(frame);
  const parameterScope = bindings.open();
  lowerParameters(builder, frame, params);
  if (statements) declareVars(builder, frame, body!, parameterScope);
  for (const param of builder.rewrites === null ? NOTHING : params)
    builder.rewrites!.afterStatement(parameters, param);
  parameters.end = builder.nextId;
  orphans.length = orphanCount;

  if (statements) {
    declareLexicalNames(builder, statements, parameterScope);
    lowerStatementsInto(builder, frame.body, statements);
  } else if (body !== null) lowerInto(builder, frame.body, body);
  bindings.close(outerScope);
  frame.fallsThrough = builder.reachable;
  builder.continueIn(frame.exit);
  frame.end = builder.nextId;
  return frame;
}

/** Lowers a nested frame, and the instruction that creates it. */
export function lowerFrame(
  builder: Builder,
  node: Node,
  params: readonly Node[],
  body: Node | null,
  prologue: ((frame: Frame) => void) | null,
): Instruction {
  const { control, block, statement } = builder;
  const frame = buildFrame(builder, node, params, body, prologue);
  builder.control = control;
  builder.block = block;
  builder.statement = statement;
  const creation = (frame.creation = builder.emit(Op.Function, node, frame.captures));
  creation.payload = frame;
  creation.first = frame.start;
  if (node.type === "FunctionDeclaration") creation.flags |= Flag.Declaration;
  return creation;
}

/** `ownName` is how the function's body, and nothing else, can name the function or its class. */
export function lowerClosure(
  builder: Builder,
  node: AnyFunction,
  ownName = node.type === "FunctionExpression" ? node.id?.name : undefined,
): Instruction {
  const prologue =
    ownName === undefined
      ? null
      : (frame: Frame): void =>
          void builder.bindings.declare(ownName, VariableKind.Implicit, frame, node);
  const creation = lowerFrame(builder, node, node.params, node.body, prologue);
  creation.closure.readsImplicit ||=
    ownName !== undefined || (node.params[0] as Identifier | undefined)?.name === "this";
  creation.closure.suspends = node.async === true || node.generator === true;
  return creation;
}
