import type { Class, Node, TSEnumDeclaration, TSEnumMember } from "@babel/types";
import { Flag, NOTHING, Op, VariableKind, type Instruction } from "@rote/hir";
import { ENCLOSED_CONSTANT } from "@rote/pipeline";
import { flagged, type Builder } from "./builder.js";
import { lowerElements, lowerExpression } from "./expressions.js";
import { lowerClosure, lowerFrame } from "./functions.js";
import { staticKey } from "./members.js";

function lowerDecorators(builder: Builder, node: Node, operands: Instruction[]): void {
  if (!("decorators" in node) || !node.decorators) return;
  const expressions = node.decorators.map(({ expression }) => expression);
  // In a frame of their own, because no guard may stand in a decorator.
  if (expressions.length > 0) operands.push(lowerInitializers(builder, node, expressions, []));
}

/** Expressions that run as the body of a function would, with `names` of their own in scope. */
function lowerInitializers(
  builder: Builder,
  node: Node,
  expressions: readonly (Node | null | undefined)[],
  names: readonly string[],
): Instruction {
  return lowerFrame(builder, node, [], null, (frame) => {
    for (const name of names) builder.bindings.declare(name, VariableKind.Implicit, frame, node);
    builder.emit(Op.Opaque, node, lowerElements(builder, expressions, []));
  });
}

/** Defining a class may run any of its static parts, so it is opaque over all of its members. */
export function lowerClass(builder: Builder, node: Class): Instruction {
  const operands = lowerElements(builder, [node.superClass], []);
  lowerDecorators(builder, node, operands);
  const ownName = node.type === "ClassExpression" && node.id ? [node.id.name] : [];
  for (const member of node.body.body) {
    lowerDecorators(builder, member, operands);
    if ("computed" in member && member.computed)
      operands.push(lowerExpression(builder, member.key));
    if (member.type === "ClassMethod" || member.type === "ClassPrivateMethod") {
      operands.push(lowerClosure(builder, member, ownName[0]));
    } else if (member.type === "StaticBlock") {
      operands.push(
        lowerFrame(builder, member, [], member, (frame) => {
          for (const name of ownName)
            builder.bindings.declare(name, VariableKind.Implicit, frame, node);
        }),
      );
    } else if ("value" in member && member.value) {
      operands.push(lowerInitializers(builder, member, [member.value], ownName));
    }
  }
  return builder.emit(Op.Opaque, node, operands);
}

export function lowerEnum(builder: Builder, node: TSEnumDeclaration): Instruction {
  // Babel 8 moves the members into a body.
  const members: TSEnumMember[] = node.body?.members ?? node.members;
  const names = [node.id.name, ...members.map(({ id }) => staticKey(id, false)!)];
  const initializers = members.map(({ initializer }) => initializer);
  return builder.emit(Op.Opaque, node, [lowerInitializers(builder, node, initializers, names)]);
}

/** TypeScript inlines its members and erases it, so it stays in place and is no guard's input. */
export function lowerConstEnum(builder: Builder, node: TSEnumDeclaration): Instruction {
  // Its initializers may name constants, which then have to stay.
  lowerEnum(builder, node);
  const value = builder.emit(Op.Global, node, NOTHING, node.id.name);
  value.payload = ENCLOSED_CONSTANT;
  return flagged(value, Flag.Anchored);
}
