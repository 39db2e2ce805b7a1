import {
  DisjointSets,
  EffectKind,
  table,
  type Closures,
  type Effect,
  type Instruction,
  type Interval,
} from "@rote/hir";

/** A singly linked list, so that two sets' edges join in constant time. */
interface Edge {
  readonly effect: Effect;
  next: Edge | null;
}

/** For each set, the edges of one kind that no mutation has followed yet. */
class Edges {
  private readonly heads: (Edge | null)[];
  private readonly tails: (Edge | null)[];

  constructor(size: number) {
    this.heads = table<Edge | null>(size, null);
    this.tails = table<Edge | null>(size, null);
  }

  private append(set: number, head: Edge, tail: Edge): void {
    if (this.heads[set] === null) this.heads[set] = head;
    else this.tails[set]!.next = head;
    this.tails[set] = tail;
  }

  add(set: number, effect: Effect): void {
    const edge = { effect, next: null };
    this.append(set, edge, edge);
  }

  move(from: number, to: number): void {
    const head = this.heads[from] ?? null;
    if (head !== null) this.append(to, head, this.tails[from]!);
    this.heads[from] = null;
  }

  take(set: number): Effect | null {
    const edge = this.heads[set] ?? null;
    if (edge !== null) this.heads[set] = edge.next;
    return edge?.effect ?? null;
  }
}

/**
 * Values that one mutation may reach collapse into one set, as in Steensgaard's analysis, but in
 * evaluation order: an edge matters only to the mutations after it, and is followed once.
 */
class MutationSets {
  readonly sets: DisjointSets;
  /** The instructions that are in some set: mutated values and their mutators. */
  readonly members = new Set<Instruction>();
  private readonly sources: Edges;
  private readonly contents: Edges;
  merges = 0;

  constructor(size: number) {
    this.sets = new DisjointSets(size);
    this.sources = new Edges(size);
    this.contents = new Edges(size);
  }

  apply(effect: Effect): void {
    const { kind, at, target } = effect;
    if (kind === EffectKind.Freeze) return;
    const set = this.sets.find(target.id);
    if (kind === EffectKind.Capture) return this.contents.add(set, effect);
    if (kind === EffectKind.Alias || kind === EffectKind.Extract)
      return this.sources.add(set, effect);
    this.members.add(target);
    this.merge(set, at);
    let isDeep = kind === EffectKind.MutateTransitive;
    for (;;) {
      const edge = this.sources.take(set) ?? (isDeep ? this.contents.take(set) : null);
      if (edge === null) return;
      // What was read out of an object may be anything in it.
      isDeep ||= edge.kind === EffectKind.Extract;
      this.merge(set, edge.source);
    }
  }

  private merge(set: number, value: Instruction): void {
    this.members.add(value);
    const other = this.sets.find(value.id);
    if (other === set) return;
    this.merges++;
    this.sets.absorb(set, other);
    this.sources.move(other, set);
    this.contents.move(other, set);
  }
}

/** The outermost loop, or callback, that repeats an instruction. */
function repeaterOf(instruction: Instruction, closures: Closures): Interval | null {
  let { frame, block } = instruction;
  let callback: Interval | null = null;
  while (frame.creation !== null) {
    callback = { start: frame.start, end: (closures.inlinedAt(frame) ?? frame.creation).id + 1 };
    ({ frame, block } = frame.creation);
  }
  return block.loop ?? callback;
}

/** Applies the effects in order, and those of a loop until they merge nothing more. */
export function collapseMutations(
  size: number,
  effects: readonly Effect[],
  closures: Closures,
): MutationSets {
  const mutations = new MutationSets(size);
  for (let first = 0; first < effects.length;) {
    const repeater = repeaterOf(effects[first]!.at, closures);
    let end = first + 1;
    while (repeater !== null && end < effects.length && effects[end]!.at.position < repeater.end)
      end++;
    // A second round of a loop can follow the edges that the first one made.
    for (let round = 0, merges = -1; merges !== mutations.merges; round++) {
      if (round > 0 || repeater === null) merges = mutations.merges;
      for (let index = first; index < end; index++) mutations.apply(effects[index]!);
      if (repeater === null) break;
    }
    first = end;
  }
  return mutations;
}
