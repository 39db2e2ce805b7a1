import { ANY_DEPTH, Op, runsWithin, type Instruction, type Unit } from "@rote/hir";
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

/** `table[key] = value`, `table.set(key, value)` and an eviction, but not `counts[key]++`. */
function remembers({ op, name, operands }: Instruction, table: string): boolean {
  if (op === Op.SetProperty) return name === "" && !isMadeFrom(operands.slice(1, 2), table);
  if (op === Op.MethodCall && isKeyedStoreName(name)) return !isMadeFrom(operands.slice(2), table);
  return op === Op.Delete || (op === Op.MethodCall && isEvictionName(name));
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
    const isLazy = store.block !== body.entry && !isMadeFrom(store.operands, store.name);
    note(store, store, isLazy && body.params.length === 0);
  }
  return new Set([...verdicts.keys()].filter((name) => verdicts.get(name)));
}
