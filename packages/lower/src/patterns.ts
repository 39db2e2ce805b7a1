import type { ArrayPattern, Node, ObjectPattern } from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { Flag, Op, type Instruction } from "@rote/hir";
import { flagged, type Builder } from "./builder.js";
import { lowerConditionally, lowerExpression } from "./expressions.js";
import { lowerPlace, staticKey, writePlace } from "./members.js";
import { Refusal, unknownSyntax } from "./refusals.js";
import { storeName } from "./variables.js";

/** Assigns `value` to a name, a property or a destructuring pattern. */
export function lowerPattern(
  builder: Builder,
  pattern: Node,
  value: Instruction,
  declares: boolean,
): void {
  const target = pattern.type === "Identifier" ? pattern : withoutCasts(pattern);
  builder.descend(target);
  switch (target.type) {
    case "Identifier":
      storeName(builder, target.name, target, value, declares);
      break;
    case "AssignmentPattern":
      lowerPattern(builder, target.left, lowerDefault(builder, value, target.right), declares);
      break;
    case "ObjectPattern":
      lowerObjectPattern(builder, target, value, declares);
      break;
    case "ArrayPattern":
      lowerArrayPattern(builder, target, value, declares);
      break;
    case "MemberExpression":
      writePlace(builder, lowerPlace(builder, target), value);
      break;
    case "TSParameterProperty":
      lowerPattern(builder, target.parameter, value, declares);
      break;
    default:
      throw new Refusal(unknownSyntax, target);
  }
  builder.ascend();
}

function lowerDefault(builder: Builder, value: Instruction, fallback: Node): Instruction {
  const first = builder.nextId;
  const missing = builder.newBlock();
  const after = builder.newBlock();
  builder.branch(value, "default", missing, after);
  builder.enter(missing);
  const replacement = lowerConditionally(builder, fallback);
  builder.continueIn(after);
  return builder.adopt(builder.emit(Op.Select, fallback, [value, replacement], "default"), first);
}

function lowerObjectPattern(
  builder: Builder,
  pattern: ObjectPattern,
  object: Instruction,
  declares: boolean,
): void {
  for (const property of pattern.properties) {
    if (property.type === "RestElement") {
      const rest = flagged(builder.emit(Op.Rest, property, [object]), Flag.Pattern);
      if (pattern.properties.some((other) => "computed" in other && other.computed))
        rest.flags |= Flag.Computed;
      lowerPattern(builder, property.argument, rest, declares);
      continue;
    }
    const name = staticKey(property.key, property.computed);
    const read =
      name === null
        ? builder.emit(Op.Index, property, [object, lowerExpression(builder, property.key)])
        : builder.emit(Op.Property, property, [object], name);
    lowerPattern(builder, property.value, flagged(read, Flag.Pattern), declares);
  }
}

function lowerArrayPattern(
  builder: Builder,
  pattern: ArrayPattern,
  iterable: Instruction,
  declares: boolean,
): void {
  pattern.elements.forEach((element, index) => {
    // A hole advances the iterator too.
    const isRest = element?.type === "RestElement";
    const name = isRest ? "" : String(index);
    const item = flagged(
      builder.emit(Op.Iterate, element ?? pattern, [iterable], name),
      Flag.Pattern,
    );
    if (isRest) {
      const rest = flagged(builder.emit(Op.Rest, element, [item]), Flag.Pattern);
      lowerPattern(builder, element.argument, rest, declares);
    } else if (element !== null) lowerPattern(builder, element, item, declares);
  });
}
