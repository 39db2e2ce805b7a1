import {
  ANY_DEPTH,
  ANY_KEY,
  CHILD_KEY,
  leadsTo,
  NOTHING,
  Op,
  TAG_KEY,
  type Instruction,
  type Origin,
  type Part,
} from "@rote/hir";

/** Finds the values, each with a path into it, that a callee knows as one of its parts. */
export type Arguments = (part: Part) => readonly Origin[];

export function argumentsOfCall({ op, operands }: Instruction): Arguments {
  const spread = operands.findIndex((operand) => operand.op === Op.Iterate);
  return ({ operand, path, isRest }) => {
    if (operand === 0 && op !== Op.MethodCall) return NOTHING;
    const isShifted = spread > 0 && operand >= spread;
    const given = isShifted
      ? operands.slice(spread)
      : operands.slice(operand, isRest ? undefined : operand + 1);
    return given.map((root) => ({ root, path }));
  };
}

/** What a built-in such as `map` gives its callback: the items of a collection. */
export function itemsOf(collection: Instruction, key = ANY_KEY): Arguments {
  return ({ operand, path }) =>
    operand === 1 ? [{ root: collection, path: [key, ...path] }] : NOTHING;
}

export function propsOfElement({ operands }: Instruction): Arguments {
  return ({ operand, path }) => {
    const found: Origin[] = [];
    if (operand !== 1 || path.length === 0) return found;
    for (const root of operands.toReversed()) {
      if (root.op === Op.Spread) found.push({ root, path });
      else if (root.key !== TAG_KEY && leadsTo([root.key], path)) {
        found.push({ root, path: path[0] === ANY_DEPTH ? path : path.slice(1) });
        // It overrides all that comes before it.
        if (root.key === path[0] && root.key !== CHILD_KEY) break;
      }
    }
    return found;
  };
}
