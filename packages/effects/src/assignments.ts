import { isNewObject, Op, originOf, type Instruction, type Unit } from "@rote/hir";

/** Only so many of an object's latest assignments are searched, which keeps the search linear. */
const MAX_SEARCHED = 32;

function isSameKey(left: Instruction, right: Instruction): boolean {
  const [a, b] = [originOf(left), originOf(right)];
  if (a === b || a.op !== b.op) return a === b;
  if (a.op === Op.Constant) return a.constant === b.constant;
  if (a.op === Op.Global) return a.name === b.name;
  const isAlike = a.name === b.name && (a.op === Op.Property || a.op === Op.Binary);
  // A key that is written out twice, as `row.id` or `i + 1`.
  return (
    isAlike &&
    a.operands.every((part, index) => part.parent === a && isSameKey(part, b.operands[index]!))
  );
}

/** Knows what was put into a new object: `next[i] = { ...next[i] }; next[i].done = true`. */
export class Assignments {
  private readonly byObject = new Map<Instruction, Instruction[]>();

  constructor(private readonly unit: Unit<"dominators" | "types">) {}

  /** Takes each `SetProperty`, in evaluation order. */
  add(assignment: Instruction): void {
    const object = this.assignedValueOf(assignment.operands[0]!);
    if (!isNewObject(object, this.unit.get("types"))) return;
    if (!this.byObject.get(object)?.push(assignment)) this.byObject.set(object, [assignment]);
  }

  /** As `originOf`, and sees through the read of a property that was certainly assigned before. */
  assignedValueOf(value: Instruction): Instruction {
    const read = originOf(value);
    const { op, name, operands, block, frame, id } = read;
    if (this.byObject.size === 0 || (op !== Op.Property && op !== Op.Index)) return read;
    const object = operands[0]!;
    const holder = object.op === Op.Load ? originOf(object) : this.assignedValueOf(object);
    const latest = this.byObject
      .get(holder)
      ?.slice(-MAX_SEARCHED)
      .findLast((assignment) => {
        const key = assignment.operands[2];
        if (assignment.id > id || assignment.name !== name) return false;
        return op === Op.Property || (key !== undefined && isSameKey(key, operands[1]!));
      });
    const isCertain =
      latest?.frame === frame && this.unit.get("dominators").dominates(latest.block, block);
    return isCertain ? originOf(latest.operands[1]!) : read;
  }
}
