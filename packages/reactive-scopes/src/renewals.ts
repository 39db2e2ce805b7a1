import {
  Op,
  Pruned,
  shortestPaths,
  truncatePath,
  type AccessPath,
  type Instruction,
  type Pruning,
  type Renewal,
  type Unit,
} from "@rote/hir";
import { isPlainObject } from "./plain-objects.js";

type Given = Unit<"hir" | "paths" | "reactivity" | "removed" | "scopes">;

/** What a call is made from. These are read after it, so each path that it always reads is safe. */
function inputsOf(call: Instruction, unit: Given): readonly AccessPath[] {
  const { instructions } = unit.get("hir");
  const paths = unit.get("paths");
  const inputs: AccessPath[] = [];
  const add = (path: AccessPath, isRead: boolean): void => {
    const { definition } = path;
    if (
      definition === null ||
      definition.position >= call.first ||
      !unit.get("reactivity")[definition.id]
    )
      return;
    inputs.push(isRead ? path : truncatePath(path, isPlainObject(definition, unit) ? 1 : 0));
  };
  for (let id = call.id; id >= call.first; id--) {
    const instruction = instructions[id]!;
    if (instruction.op === Op.Load && !unit.get("removed")[id])
      add(paths.from(instruction), instruction.block === call.block);
    else if (instruction.op === Op.Function) {
      for (const path of paths.capturedBy(instruction.closure)) add(path, false);
      id = instruction.first;
    }
  }
  return shortestPaths(inputs.reverse());
}

/** The calls whose equal results keep their identity. */
export function findRenewals(pruning: Pruning, unit: Given): Renewal[] {
  return unit
    .get("scopes")
    .scopes.filter((scope) => pruning.reasonOf(scope) === Pruned.Renewed)
    .map(({ root }) => ({ call: root, inputs: inputsOf(root, unit) }));
}
