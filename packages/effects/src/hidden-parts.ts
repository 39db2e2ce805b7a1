import type { Instruction } from "@rote/hir";

interface Holder {
  /** How many reads lead from the value down to a hidden part, plus one. */
  depth: number;
  /** The values that it has got such parts from, and that no effect ties it to yet. */
  readonly sources: Instruction[];
}

/**
 * Some items may be new objects, although nothing shows it: the pairs that iterating a `Map` makes,
 * or what a method gives that is only named like an array's. Inference takes them for frozen, which
 * keeps `rows.filter(…)` apart from the `map` that follows. This follows them, so that code which
 * may change one is cached together with the code that made it.
 */
export class HiddenParts {
  private readonly holders = new Map<Instruction, Holder>();

  add(value: Instruction, depth: number): void {
    const holder = this.holders.get(value);
    if (holder === undefined) this.holders.set(value, { depth, sources: [] });
    else holder.depth = Math.max(holder.depth, depth);
  }

  /** 0 for a value that holds no hidden part, and 1 for such a part itself. */
  depthOf(value: Instruction): number {
    return this.holders.get(value)?.depth ?? 0;
  }

  /** `target` is `source`, or lies `levels` above it. */
  flow(target: Instruction, source: Instruction, levels: number): void {
    const depth = this.depthOf(source);
    if (depth === 0 || depth + levels === 0) return;
    this.add(target, depth + levels);
    this.holders.get(target)!.sources.push(source);
  }

  /** Calls `tie` once for each step of the ways by which hidden parts have come to `value`. */
  reveal(value: Instruction, tie: (target: Instruction, source: Instruction) => void): void {
    const pending = [value];
    for (let target = pending.pop(); target !== undefined; target = pending.pop()) {
      for (const source of this.holders.get(target)!.sources.splice(0)) {
        tie(target, source);
        pending.push(source);
      }
    }
  }
}
