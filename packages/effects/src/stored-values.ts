import { ANY_KEY, closureOf, Op, originOf, TypeKind, type Instruction, type Unit } from "@rote/hir";
import { isAdderName } from "@rote/knowledge";

/** A value that is put into an object after that was made, under `key`. */
export interface StoredValue {
  readonly key: string;
  readonly value: Instruction;
}

/** By the instruction that made an object, a ref or a piece of state: what is put into it. */
export function findStoredValues(unit: Unit<"hir" | "types">): Map<Instruction, StoredValue[]> {
  const types = unit.get("types");
  const stored = new Map<Instruction, StoredValue[]>();
  const add = (holder: Instruction, key: string, value: Instruction): void => {
    if (!stored.get(holder)?.push({ key, value })) stored.set(holder, [{ key, value }]);
  };
  for (const { op, name, operands } of unit.get("hir").instructions) {
    if (operands.length < 2) continue;
    if (op === Op.SetProperty) add(originOf(operands[0]!), name || ANY_KEY, operands[1]!);
    else if (op === Op.MethodCall && isAdderName(name)) {
      for (const value of operands.slice(1)) add(originOf(operands[0]!), ANY_KEY, value);
    } else if (op === Op.Call && types.of(operands[0]!).kind === TypeKind.SetState) {
      const hook = originOf(operands[0]!).operands[0];
      if (hook !== undefined && closureOf(operands[1]) === null)
        add(originOf(hook), "0", operands[1]!);
    }
  }
  return stored;
}
