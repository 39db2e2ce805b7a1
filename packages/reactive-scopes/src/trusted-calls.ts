import {
  isCallOrNew,
  isTrusting,
  NOTHING,
  ownInstructions,
  Search,
  type Frame,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";

/** Knows which calls, and which guards, skip a function that is only trusted to be pure. */
export class TrustedCalls {
  /** By id: how many such calls render makes before it. */
  private before: number[] | null = null;

  private readonly inClosure = new Search<Frame, Instruction>((frame, next) => {
    for (const call of ownInstructions(frame, this.unit.get("hir"))) {
      const invocation = isCallOrNew(call) ? this.unit.get("invocations").of(call) : null;
      if (invocation !== null && isTrusting(invocation)) return call;
      next.push(...(invocation?.frames ?? NOTHING));
    }
    return null;
  });

  constructor(private readonly unit: Unit<"hir" | "closures" | "invocations">) {}

  has(call: Instruction): boolean {
    const invocation = isCallOrNew(call) ? this.unit.get("invocations").of(call) : null;
    return (
      invocation !== null &&
      (isTrusting(invocation) || invocation.frames.some((frame) => this.inClosure.from(frame)))
    );
  }

  areSkippedBy({ start, end }: Scope, lifted: readonly Instruction[]): boolean {
    const before = (this.before ??= this.count());
    const within = lifted.filter(({ id }) => id >= start);
    return (
      before[end]! - before[start]! >
      within.reduce((sum, { first, id }) => sum + before[id + 1]! - before[first]!, 0)
    );
  }

  private count(): number[] {
    const { instructions, bodySize } = this.unit.get("hir");
    const closures = this.unit.get("closures");
    const before = [0];
    for (const call of instructions.slice(0, bodySize))
      before.push(before.at(-1)! + Number(closures.isPartOfRender(call.frame) && this.has(call)));
    return before;
  }
}
