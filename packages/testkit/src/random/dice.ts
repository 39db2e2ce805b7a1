/** How the shrinker has simplified one part of a program. */
export enum Cut {
  /** A statement goes; an expression becomes a literal. */
  Drop,
  /** An expression becomes a variable. */
  Leaf,
  /** A part gives way to the first part of its own kind within it. */
  Unwrap,
}

export type Cuts = ReadonlyMap<number, Cut>;

/** Combines two numbers with MurmurHash3's finalizer. */
function mix(a: number, b: number): number {
  let hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 1, 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/**
 * The random choices of one part of a program. They follow from the part's place alone, so cutting
 * one part leaves the others as they were.
 */
export class Dice {
  private rolls = 0;

  constructor(
    readonly id: number,
    private readonly cuts: Cuts,
    /** The ids of all parts so far, each before those within it. */
    readonly parts: number[] = [],
  ) {}

  private roll(): number {
    return mix(this.id, this.rolls++);
  }

  get cut(): Cut | undefined {
    return this.cuts.get(this.id);
  }

  part(): Dice {
    return this.partFor(this.roll());
  }

  /** A part that belongs to `key`, however many others there are. */
  partFor(key: number): Dice {
    const id = mix(key, this.id);
    this.parts.push(id);
    return new Dice(id, this.cuts, this.parts);
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return this.roll() % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** The items in a weighted random order, which adding or removing another item does not change. */
  rank<T>(items: readonly T[], idOf: (item: T) => number, weightOf: (item: T) => number): T[] {
    const salt = this.roll();
    const scoreOf = (item: T): number => Math.log(mix(salt, idOf(item)) / 2 ** 32) / weightOf(item);
    return items
      .map((item) => ({ item, score: scoreOf(item) }))
      .sort((a, b) => b.score - a.score)
      .map(({ item }) => item);
  }
}
