import type { Instruction } from "@rote/hir";

/**
 * The pairs of `Object.entries(prop)` are new, yet inference takes them for frozen, which keeps
 * `Object.entries(prop).map(([key, value]) => …)` cacheable per item. This follows them, so that
 * inference can start over in the rare function where unknown code gets hold of one.
 */
export class HiddenParts {
  /** How many reads lead from a value down to a pair, plus one. */
  private readonly depths = new Map<Instruction, number>();

  add(entries: Instruction): void {
    this.depths.set(entries, 2);
  }

  /** `target` is `source`, or lies `levels` above it. */
  flow(target: Instruction, source: Instruction, levels: number): void {
    const depth = this.depths.get(source);
    if (depth !== undefined && depth + levels > (this.depths.get(target) ?? 0)) {
      this.depths.set(target, depth + levels);
    }
  }

  holdsPair(value: Instruction): boolean {
    return this.depths.has(value);
  }
}
