import { ANY_DEPTH, Op, originOf, runsWithin, type Instruction, type Unit } from "@rote/hir";
import { isEvictionName, isKeyedStoreName } from "@rote/knowledge";

/** Only so many values are searched for a read of the table, after which there is taken to be one. */
const MAX_SEARCHED = 200;

function isMadeFrom(values: readonly Instruction[], name: string): boolean {
  const reached = new Set(values);
  for (const value of reached) {
    if (reached.size > MAX_SEARCHED || (value.op === Op.Global && value.name === name)) return true;
    for (const operand of value.operands) reached.add(operand);
  }
  return false;
}

/** `if (missed) table[key] = value` and an eviction, but not `counts[key]++`, `seen[key] = true` or `last[key] = value`. */
function remembers({ op, name, operands, block, frame }: Instruction, table: string): boolean {
  if (op === Op.Delete || (op === Op.MethodCall && isEvictionName(name))) return true;
  const isKeyed =
    op === Op.SetProperty ? name === "" : op === Op.MethodCall && isKeyedStoreName(name);
  const value = operands[op === Op.MethodCall ? 2 : op === Op.SetProperty ? 1 : 0];
  if ((!isKeyed && op !== Op.StoreGlobal) || value === undefined || block === frame.entry)
    return false;
  const { op: made } = originOf(value);
  return made !== Op.Constant && made !== Op.Param && !isMadeFrom([value], table);
}

/**
 * The outer variables in which a function only remembers its own results, and that no other code
 * names. They change nothing that a caller could see.
 */
export function findMemoTables(
  unit: Unit<"hir" | "closures" | "invocations">,
): ReadonlySet<string> {
  const { instructions, root: body } = unit.get("hir");
  const verdicts = new Map<string, boolean>();
  const note = ({ name, binding }: Instruction, { frame }: Instruction, isMemo: boolean): void => {
    const isOwn =
      binding.kind !== "import" &&
      binding.variable?.isPrivateTo(unit.target.node) &&
      runsWithin(frame, body, unit.get("closures"));
    verdicts.set(name, verdicts.get(name) !== false && isMemo && isOwn === true);
  };
  for (const { root, at, path } of unit.get("invocations").mutations) {
    if (root.op === Op.Global)
      note(root, at, path.every((key) => key === ANY_DEPTH) && remembers(at, root.name));
  }
  for (const store of instructions) {
    if (store.op !== Op.StoreGlobal) continue;
    // `instance ??= create()`.
    note(store, store, body.params.length === 0 && remembers(store, store.name));
  }
  return new Set([...verdicts.keys()].filter((name) => verdicts.get(name)));
}
