import {
  isParameterList,
  mayRepeat,
  NO_VARIABLES,
  Op,
  outerDefinitionOf,
  runsWithin,
  startOfPath,
  type Instruction,
  type Unit,
} from "@rote/hir";

type Given = Unit<"hir" | "closures" | "invocations">;

/** The instruction of the compiled function itself that a value is evaluated within. */
function topOf(value: Instruction): Instruction {
  let top = value;
  while (top.frame.creation !== null) top = top.frame.creation;
  return top;
}

/**
 * `rows.map((row) => <Row row={row} cart={cart} />)`: to look through the cart again for each row
 * would take quadratic time. Once is enough, unless the items' own code may change something.
 */
export function findRepeatedWatches(
  watched: ReadonlySet<Instruction>,
  unit: Given,
): ReadonlySet<Instruction> {
  const closures = unit.get("closures");
  const { root, instructions } = unit.get("hir");
  const isRepeated = (value: Instruction): boolean => {
    const { op, operands } = startOfPath(value);
    const isOuter =
      op === Op.Global ||
      (op === Op.Load && operands.length > 0 && outerDefinitionOf(operands[0]!).frame === root);
    return (
      isOuter &&
      mayRepeat(value) &&
      runsWithin(value.frame, root, closures) &&
      !isParameterList(topOf(value).statement)
    );
  };
  const repeated = [...watched].filter(isRepeated);
  const invocations = unit.get("invocations");
  const isInList = (at: Instruction): boolean =>
    at.op !== Op.Jsx && mayRepeat(at) && closures.isPartOfRender(at.frame);
  const mayWrite = (at: Instruction): boolean => {
    const invocation = isInList(at) ? invocations.of(at) : null;
    return (
      invocation !== null &&
      (invocation.unseen.length > 0 ||
        invocation.callees.some(({ outerWrites }) => outerWrites !== NO_VARIABLES))
    );
  };
  const mayChangeMeanwhile =
    repeated.length > 0 &&
    (invocations.mutations.some(({ at }) => isInList(at)) || instructions.some(mayWrite));
  return new Set(mayChangeMeanwhile ? null : repeated);
}
