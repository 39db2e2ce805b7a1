import {
  countBefore,
  Flag,
  Op,
  type Block,
  type Dominators,
  type Instruction,
  type PathStep,
} from "@rote/hir";

/** A definition, or a property path from one, with the places from which something is known of it. */
class Evidence {
  readonly proofs: { readonly block: Block; readonly from: number }[] = [];
  private children: Map<string, Evidence> | null = null;

  find(name: string): Evidence | undefined {
    return this.children?.get(name);
  }

  child(name: string): Evidence {
    let child = (this.children ??= new Map()).get(name);
    if (child === undefined) this.children.set(name, (child = new Evidence()));
    return child;
  }
}

/** Only the newest proofs are tried, which keeps a query's cost constant. */
const PROOFS_TRIED = 8;

/** The places from which something, such as having been read, is known of each path. */
export class PathEvidence {
  private readonly roots = new Map<Instruction, Evidence>();

  constructor(private readonly dominators: Dominators) {}

  /** Whether it is known of the first `length` steps, from a place between `since` and `until`. */
  holds(
    definition: Instruction,
    steps: readonly PathStep[],
    length: number,
    at: Block,
    since: number,
    until: number,
  ): boolean {
    let evidence = this.roots.get(definition);
    for (let index = 0; index < length; index++) evidence = evidence?.find(steps[index]!.name);
    if (evidence === undefined) return false;
    const { proofs } = evidence;
    const low = countBefore(proofs, until + 1, ({ from }) => from);
    for (let index = low - 1; index >= Math.max(0, low - PROOFS_TRIED); index--) {
      const { block, from } = proofs[index]!;
      if (from >= since && from <= until && this.dominators.dominates(block, at)) return true;
    }
    return false;
  }

  /** Proves `value`, and so each object on the way to it. */
  prove(value: Instruction, block: Block, from: number): Evidence | null {
    let evidence: Evidence | null = null;
    if (value.op === Op.Property && !value.has(Flag.Pattern)) {
      evidence = this.prove(value.operands[0]!, block, from)?.child(value.name) ?? null;
    } else if (value.op === Op.Load && value.operands.length > 0 && value.variable!.cell === null) {
      const definition = value.operands[0]!;
      evidence = this.roots.get(definition) ?? null;
      if (evidence === null) this.roots.set(definition, (evidence = new Evidence()));
    }
    if (evidence === null) return null;
    const last = evidence.proofs[evidence.proofs.length - 1];
    if (last === undefined || !this.dominators.dominates(last.block, block) || last.from > from) {
      evidence.proofs.push({ block, from });
    }
    return evidence;
  }
}
