import {
  Flag,
  Op,
  outerNameOf,
  TAG_KEY,
  typeAt,
  Variable,
  VariableKind,
  type AccessPath,
  type Instruction,
  type Origin,
  type PathStep,
  type Types,
  type Unit,
} from "@rote/hir";
import { isForeignObject, OUTSIDE_TYPE } from "@rote/knowledge";

/** An object of a package's, or one that any module could assign to. A function's properties are its parts. */
function mayBeAssignedTo(origin: Origin, types: Types): boolean {
  const { name, path } = outerNameOf(origin);

  const type = typeAt(origin, types) ?? OUTSIDE_TYPE;
  // Taken whole, an exported object is an input for the sake of the mark that a write gives it.
  if (name.variable?.isOpen) return type.signature === null;
  return path.length > 0 && type === OUTSIDE_TYPE && isForeignObject(name);
}

/** Finds the reads such as `i18n.language`, which nothing is known to change and which a guard can compare. */
export function findOuterPaths(
  unit: Unit<"hir" | "types" | "closures">,
): Map<Instruction, AccessPath> {
  const { instructions, root: body } = unit.get("hir");
  const found = new Map<Instruction, AccessPath>();
  const variables = new Map<string, Variable>();
  for (const root of instructions) {
    if (root.op !== Op.Global || root.binding.kind === "global") continue;
    const steps: PathStep[] = [];
    let read = root;
    for (
      ;
      read.parent?.op === Op.Property && read.parent.operands[0] === read;
      read = read.parent
    ) {
      steps.push({ name: read.parent.name, optional: read.parent.has(Flag.Optional) });
    }
    if (
      (read === root && root.binding.variable === undefined) ||
      read.key === TAG_KEY ||
      read.has(Flag.Verbatim) ||
      !unit.get("closures").isPartOfRender(root.frame)
    )
      continue;
    if (!mayBeAssignedTo({ root, path: steps.map(({ name }) => name) }, unit.get("types")))
      continue;
    const { name, node } = root;
    if (!variables.has(name))
      variables.set(name, new Variable(-1 - variables.size, name, VariableKind.Const, body, node));
    found.set(root, { variable: variables.get(name)!, definition: null, steps, read });
  }
  return found;
}
