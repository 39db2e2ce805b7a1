// Regular expressions, which keep a position if they have the flag `g` or `y`.
import {
  defineType,
  Op,
  Result,
  TypeKind,
  UNKNOWN_TYPE,
  type Instruction,
  type Type,
} from "@rote/hir";
import { addFunctions } from "./describe.js";

/** A regular expression with neither the flag `g` nor `y`, which keeps no position. */
export const STATELESS_PATTERN_TYPE = defineType(TypeKind.Object, {
  properties: addFunctions(addFunctions(new Map(), "test"), "exec", { result: Result.Unknown }),
});

/** The flags of a regular expression that is made here, if they are written out. */
function flagsOfPattern({ node, operands }: Instruction): unknown {
  if (node.type === "RegExpLiteral") return node.flags;
  const [callee, source, flags] = operands as [Instruction, Instruction?, Instruction?];
  const isPattern =
    callee.name === "RegExp" && callee.op === Op.Global && callee.binding.kind === "global";
  // After a spread, it may not be the second argument.
  const isWritten = flags?.op === Op.Constant && source!.op !== Op.Iterate;
  return isPattern && isWritten ? flags.constant : null;
}

/** Of a literal, or of a `new` that may make a regular expression. */
export function typeOfPattern(value: Instruction): Type {
  const flags = flagsOfPattern(value);
  return typeof flags === "string" && !/[gy]/.test(flags) ? STATELESS_PATTERN_TYPE : UNKNOWN_TYPE;
}
