import type { AssignmentExpression, Node, UpdateExpression } from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { Flag, Op, type Instruction } from "@rote/hir";
import { flagged, type Builder } from "./builder.js";
import { lowerExpression, lowerShortCircuit } from "./expressions.js";
import { isMember, lowerPlace, readPlace, writePlace } from "./members.js";
import { lowerPattern } from "./patterns.js";
import { Refusal, unknownSyntax } from "./refusals.js";
import { loadName, storeName } from "./variables.js";

/** The left side of an assignment, evaluated once. */
interface Reference {
  read(): Instruction;
  write(value: Instruction): Instruction;
}

function lowerReference(builder: Builder, target: Node): Reference {
  if (target.type === "Identifier") {
    return {
      read: () => loadName(builder, target.name, target),
      write: (value) => storeName(builder, target.name, target, value, false),
    };
  }
  if (!isMember(target)) throw new Refusal(unknownSyntax, target);
  const place = lowerPlace(builder, target);
  return {
    read: () => readPlace(builder, place),
    write: (value) => writePlace(builder, place, value),
  };
}

export function lowerAssignment(builder: Builder, node: AssignmentExpression): Instruction {
  const target = withoutCasts(node.left);
  if (target.type === "ObjectPattern" || target.type === "ArrayPattern") {
    const value = lowerExpression(builder, node.right);
    lowerPattern(builder, target, value, false);
    return builder.emit(Op.Sequence, node, [value]);
  }
  const reference = lowerReference(builder, target);
  const operator = node.operator.slice(0, -1);
  if (operator === "&&" || operator === "||" || operator === "??") {
    return lowerShortCircuit(builder, node, operator, reference.read(), () => {
      const value = flagged(lowerExpression(builder, node.right), Flag.Conditional);
      reference.write(value).flags |= Flag.Conditional;
      return value;
    });
  }
  const value =
    operator === ""
      ? lowerExpression(builder, node.right)
      : builder.emit(
          Op.Binary,
          node,
          [reference.read(), lowerExpression(builder, node.right)],
          operator,
        );
  reference.write(value);
  return builder.emit(Op.Sequence, node, [value]);
}

export function lowerUpdate(builder: Builder, node: UpdateExpression): Instruction {
  const reference = lowerReference(builder, withoutCasts(node.argument));
  const value = builder.emit(Op.Unary, node, [reference.read()], node.operator);
  reference.write(value);
  // No pass computes the result of `++`, so the old and the new value need no telling apart.
  return builder.emit(Op.Sequence, node, [value]);
}
