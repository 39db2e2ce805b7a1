import {
  Op,
  originOf,
  Use,
  useOfOperand,
  VariableKind,
  type Conduct,
  type Instruction,
  type Signature,
  type Unit,
} from "@rote/hir";

/** The parameters that the function iterates, which uses an iterator up. */
function iteratedParameters(unit: Unit<"hir" | "types">): Set<Instruction> {
  const types = unit.get("types");
  const iterated = new Set<Instruction>();
  for (const user of unit.get("hir").instructions) {
    const signature = types.signatureOf(user);
    user.operands.forEach((operand, index) => {
      const use = signature && useOfOperand(signature, index);
      if (user.op === Op.Iterate || use === Use.KeepItems || use === Use.ReachItems)
        iterated.add(originOf(operand));
    });
  }
  return iterated;
}

/**
 * What the summarised function does with its arguments, if it changes none. One that it changes may
 * come to hold any other, so then nothing is known.
 */
export function findOperandUses(
  conduct: Conduct,
  isPrimitive: boolean,
  unit: Unit<"hir" | "types" | "ranges">,
): Partial<Signature> {
  const { root, variables } = unit.get("hir");
  const { groupOf } = unit.get("ranges");
  const isOpen =
    root.suspends ||
    conduct.reads !== null ||
    conduct.writes.length + conduct.runs.length > 0 ||
    root.params.some(({ id }) => groupOf[id] !== null) ||
    variables.some(({ kind, frame }) => kind === VariableKind.Implicit && frame === root);
  if (isOpen) return {};
  const iterated = iteratedParameters(unit);
  const hasRest = root.params.at(-1)?.node.type === "RestElement";
  const plain = isPrimitive ? Use.Read : Use.Reach;
  const params = root.params.map((param) => (iterated.has(param) ? Use.ReachItems : plain));
  if (hasRest) params.pop();
  while (params.at(-1) === plain) params.pop();
  return { receiver: Use.Read, params, rest: plain };
}
