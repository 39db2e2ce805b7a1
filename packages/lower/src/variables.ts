import type { Node } from "@babel/types";
import {
  appended,
  Flag,
  NOTHING,
  Op,
  VariableKind,
  type Frame,
  type Instruction,
  type Variable,
} from "@rote/hir";
import type { Builder } from "./builder.js";

function mention(instruction: Instruction, variable: Variable): Instruction {
  instruction.variable = variable;
  if (variable.firstMention < 0) variable.firstMention = instruction.id;
  variable.lastMention = instruction.id;
  return instruction;
}

function loadVariable(builder: Builder, variable: Variable, node: Node): Instruction {
  const { frame } = builder.control;
  const operands =
    variable.frame === frame ? NOTHING : [builder.bindings.capture(variable, frame, node)];
  return mention(builder.emit(Op.Load, node, operands, variable.name), variable);
}

export function loadName(builder: Builder, name: string, node: Node): Instruction {
  const variable = builder.bindings.lookup(name);
  if (variable !== undefined) return loadVariable(builder, variable, node);
  if (name === "arguments") return loadImplicit(builder, name, node);
  const binding = builder.bindings.outerBinding(name);
  if (name === "undefined" && binding.kind === "global") return builder.constant(node, undefined);
  const global = builder.emit(Op.Global, node, NOTHING, name);
  global.payload = binding;
  return global;
}

/** `this` or `arguments`, which belong to the nearest function that is not an arrow. */
export function loadImplicit(builder: Builder, name: string, node: Node): Instruction {
  let owner: Frame = builder.control.frame;
  while (owner.parent !== null && owner.node.type === "ArrowFunctionExpression")
    owner = owner.parent;
  owner.readsImplicit = true;
  owner.readsArguments ||= name === "arguments";
  return loadVariable(
    builder,
    builder.bindings.create(name, VariableKind.Implicit, owner, node),
    node,
  );
}

export function storeName(
  builder: Builder,
  name: string,
  node: Node,
  value: Instruction,
  declares: boolean,
): Instruction {
  const variable = builder.bindings.lookup(name);
  if (variable === undefined) {
    const store = builder.emit(Op.StoreGlobal, node, [value], name);
    store.payload = builder.bindings.outerBinding(name);
    return store;
  }
  const { frame } = builder.control;
  const operands =
    variable.frame === frame ? [value] : [value, builder.bindings.capture(variable, frame, node)];
  const store = mention(builder.emit(Op.Store, node, operands, name), variable);
  if (declares && variable.stores.every(({ flags }) => (flags & Flag.Declaration) === 0)) {
    store.flags |= Flag.Declaration;
  }
  variable.stores = appended(variable.stores, store);
  builder.mayThrow();
  return store;
}
