// The reads that are known to give what has just been made, and so no older object.
import {
  closureOf,
  Flag,
  isCallOrNew,
  isNewObject,
  Op,
  originOf,
  TypeKind,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { isMapMethod } from "@rote/knowledge";

/** A read looks back over this many instructions for what has made its value. */
const MAX_LOOKBACK = 64;

function isSamePlace(read: Instruction, { name, operands }: Instruction): boolean {
  if (originOf(operands[0]!) !== originOf(read.operands[0]!)) return false;
  if (read.op === Op.Property) return name === read.name;
  const [key, again] = [operands[2], read.operands[1]!];
  return (
    name === "" &&
    key?.op === Op.Load &&
    again.op === Op.Load &&
    key.variable === again.variable &&
    key.variable!.stores.length === 1
  );
}

/**
 * What a read certainly gives, since no code has run after the assignment to the same place:
 *   const next = [...grid];
 *   next[row] = [...grid[row]];
 *   next[row][column] = mark;
 */
export function justStoredAt(read: Instruction, unit: Unit<"hir" | "types">): Instruction | null {
  const holder = originOf(read.operands[0]!);
  const types = unit.get("types");
  const hasNoSetter =
    holder.op === Op.Object
      ? !holder.operands.some((part) => part.has(Flag.Accessor))
      : isNewObject(holder, types) && types.of(holder).kind === TypeKind.Array;
  if (!hasNoSetter) return null;
  const { instructions } = unit.get("hir");
  for (let id = read.id - 1; id >= Math.max(read.id - MAX_LOOKBACK, 0); id--) {
    const earlier = instructions[id]!;
    const { op, block, operands } = earlier;
    if (block !== read.block || isCallOrNew(earlier) || op === Op.Opaque) break;
    if (op === Op.SetProperty) return isSamePlace(read, earlier) ? operands[1]! : null;
  }
  return null;
}

/** The callback of `next = grid.map((row) => [...row])`, if a read of `next[row]` follows before any call gets `next`. */
export function makerOfItem(read: Instruction, unit: Unit<"hir" | "types">): Frame | null {
  const types = unit.get("types");
  const array = originOf(read.operands[0]!);
  const isMapped =
    array.op === Op.MethodCall && isMapMethod(array.name) && isNewObject(array, types);
  const callback =
    isMapped && read.id - array.id <= MAX_LOOKBACK ? closureOf(array.operands[1]) : null;
  const isNew = ({ operands }: Instruction): boolean => isNewObject(originOf(operands[0]!), types);
  const getsArray = (at: Instruction): boolean =>
    isCallOrNew(at) && at.operands.some((operand) => originOf(operand) === array);
  if (!callback?.returns.every(isNew)) return null;
  return unit.get("hir").instructions.slice(array.id, read.id).some(getsArray) ? null : callback;
}
