import {
  DependencyKind,
  Op,
  returnedElements,
  VariableKind,
  type AccessPath,
  type Dependency,
  type Frame,
  type Instruction,
  type Unit,
  type Variable,
} from "@rote/hir";

type Given = Unit<"hir" | "uses" | "dominators" | "paths">;

function isFromParameter({ variable }: AccessPath, frame: Frame): boolean {
  return variable.frame === frame && variable.kind === VariableKind.Param;
}

/** The element's `key`, if that is one path from the callback's parameters. */
function keyPathOf(element: Instruction, unit: Given): AccessPath | null {
  const { instructions } = unit.get("hir");
  const key = element.operands.find((operand) => operand.key === "key");
  const loads =
    key === undefined
      ? []
      : instructions.slice(key.first, key.id + 1).filter(({ op }) => op === Op.Load);
  const paths = loads
    .map((load) => unit.get("paths").from(load))
    .filter((path) => isFromParameter(path, element.frame));
  // Any one part of `${row.kind}-${row.id}` may repeat, and the item itself seldom does.
  const isWholeItem = unit.get("uses").storeOf(element.frame.params[0] ?? element) !== undefined;
  return paths.length === 1 || !isWholeItem ? (paths.at(-1) ?? null) : null;
}

/** What tells the items apart: their `key`, or else the first parameter. */
export function keyOf(frame: Frame, unit: Given): Dependency | null {
  const kind = DependencyKind.Identity;
  for (const element of returnedElements(frame)) {
    const path = element.frame === frame ? keyPathOf(element, unit) : null;
    if (path === null) continue;
    const isReached = unit.get("dominators").isUnconditional(path.read.block);
    return { path, kind, proven: 0, reached: isReached ? path.steps.length : 0 };
  }
  const { start, end } = frame.body.statements[0]!;
  const store = unit
    .get("hir")
    .instructions.slice(start, end)
    .find(({ variable }) => variable?.frame === frame);
  if (store === undefined) return null;
  return {
    path: { variable: store.variable!, definition: store, steps: [], read: store },
    kind,
    proven: 0,
    reached: 0,
  };
}

/** The first parameter, unless only single properties are read from it. */
export function wholeItemOf(frame: Frame, unit: Unit<"uses">): Variable | null {
  const uses = unit.get("uses");
  const store = frame.params[0] && uses.storeOf(frame.params[0]);
  const isWhole = (use: Instruction): boolean =>
    use.op !== Op.Load || use.parent?.op !== Op.Property;
  return store !== undefined && uses.of(store).some(isWhole) ? store.variable : null;
}
