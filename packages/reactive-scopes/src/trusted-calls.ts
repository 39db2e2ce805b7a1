import {
  isCalled,
  isCallOrNew,
  Op,
  useOfOperand,
  type Instruction,
  type Scope,
  type Types,
  type Unit,
} from "@rote/hir";

/** Whether a call runs code that Rote cannot see, which may read anything. */
export function runsUnseenCode(call: Instruction, types: Types): boolean {
  const signature = types.signatureOf(call);
  if (signature === null || (signature.isUserCode && signature.iterates)) return true;
  return call.operands.some(
    (operand, index) =>
      isCalled(useOfOperand(signature, index)) &&
      operand.op !== Op.Function &&
      types.of(operand).signature === null,
  );
}

/** Knows which guards skip a call that is only trusted to be pure. */
export class TrustedCalls {
  /** By id: how many such calls render makes before it. */
  private readonly before = [0];

  constructor(unit: Unit<"hir" | "types" | "closures">) {
    const { instructions, bodySize, frames } = unit.get("hir");
    const closures = unit.get("closures");
    const runsInPlace = [true];
    for (const frame of frames.slice(1))
      runsInPlace.push(runsInPlace[frame.parent!.id]! && closures.inlinedAt(frame) !== null);
    for (const call of instructions.slice(0, bodySize)) {
      const counts =
        isCallOrNew(call) && runsInPlace[call.frame.id] && runsUnseenCode(call, unit.get("types"));
      this.before.push(this.before.at(-1)! + Number(counts));
    }
  }

  areSkippedBy({ start, end }: Scope, lifted: readonly Instruction[]): boolean {
    const { before } = this;
    const within = lifted.filter(({ id }) => id >= start);
    return (
      before[end]! - before[start]! >
      within.reduce((sum, { first, id }) => sum + before[id + 1]! - before[first]!, 0)
    );
  }
}
