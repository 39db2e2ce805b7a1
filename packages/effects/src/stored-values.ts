import {
  ANY_KEY,
  closureOf,
  NOTHING,
  Op,
  originOf,
  TypeKind,
  Use,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { isAdderName } from "@rote/knowledge";

/** A value that is put into an object after that was made, under `key`. */
export interface StoredValue {
  /** Null where each of the value's own properties is. */
  readonly key: string | null;
  readonly value: Instruction;
  /** Added by `push`, `set` or the like, which replace no method. */
  readonly isAdded: boolean;
}

/** The `a` and `b` of `Object.assign(target, a, b)`. */
export function copiedBy(call: Instruction, types: Types): readonly Instruction[] {
  const signature = types.signatureOf(call);
  const copies = signature?.params[0] === Use.Mutate && signature.rest === Use.KeepContents;
  return copies ? call.operands.slice(2) : NOTHING;
}

/** By the instruction that made an object, a ref or a piece of state: what is put into it. */
export function findStoredValues(unit: Unit<"hir" | "types">): Map<Instruction, StoredValue[]> {
  const types = unit.get("types");
  const stored = new Map<Instruction, StoredValue[]>();
  const add = (
    holder: Instruction,
    key: string | null,
    value: Instruction,
    isAdded = false,
  ): void => {
    const entry = { key, value, isAdded };
    if (!stored.get(holder)?.push(entry)) stored.set(holder, [entry]);
  };
  for (const at of unit.get("hir").instructions) {
    const { op, name, operands } = at;
    if (operands.length < 2) continue;
    for (const source of copiedBy(at, types)) add(originOf(operands[1]!), null, source);
    if (op === Op.SetProperty) add(originOf(operands[0]!), name || ANY_KEY, operands[1]!);
    else if (op === Op.MethodCall && isAdderName(name)) {
      for (const value of operands.slice(1)) add(originOf(operands[0]!), ANY_KEY, value, true);
    } else if (op === Op.Call && types.of(operands[0]!).kind === TypeKind.SetState) {
      const hook = originOf(operands[0]!).operands[0];
      if (hook !== undefined && closureOf(operands[1]) === null)
        add(originOf(hook), "0", operands[1]!);
    }
  }
  return stored;
}
