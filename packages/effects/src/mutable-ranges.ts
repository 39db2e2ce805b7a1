import {
  definePass,
  DisjointSets,
  EffectKind,
  passesOn,
  table,
  type Closures,
  type Effect,
  type HirFunction,
  type Instruction,
  type Interval,
  type MutableRanges,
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
    callback = { start: frame.start, end: closures.inlinedAt(frame)!.id + 1 };
    ({ frame, block } = frame.creation);
  }
  return block.loop ?? callback;
}

function collapse(size: number, effects: readonly Effect[], closures: Closures): MutationSets {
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

/** A value is settled once every group that it belongs to, or can reach, has ended. */
function findSettled(
  { schedule }: HirFunction,
  effects: readonly Effect[],
  groupOf: readonly (Interval | null)[],
  members: Iterable<Instruction>,
): number[] {
  const holders = new Map<Instruction, Instruction[]>();
  for (const { target, source } of effects) {
    if (target !== source && !holders.get(source)?.push(target)) holders.set(source, [target]);
  }
  const settledAt = table(schedule.length, 0);
  // Latest first, so that each value is reached once.
  const latestFirst = [...members].sort((a, b) => groupOf[b.id]!.end - groupOf[a.id]!.end);
  for (const member of latestFirst) {
    const { end } = groupOf[member.id]!;
    const pending = [member];
    for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
      if (settledAt[value.id] !== 0) continue;
      settledAt[value.id] = end;
      for (const holder of holders.get(value) ?? []) pending.push(holder);
    }
  }
  for (const instruction of schedule) {
    const source = passesOn(instruction) ? instruction.operands[0] : undefined;
    if (source === undefined) continue;
    settledAt[instruction.id] = Math.max(settledAt[instruction.id]!, settledAt[source.id]!);
  }
  return settledAt;
}

function isMutation({ kind }: Effect): boolean {
  return kind === EffectKind.Mutate || kind === EffectKind.MutateTransitive;
}

function findRanges(
  fn: HirFunction,
  effects: readonly Effect[],
  closures: Closures,
): MutableRanges {
  const size = fn.schedule.length;
  const groupOf = table<Interval | null>(size, null);
  if (!effects.some(isMutation)) return { groups: [], groupOf, settledAt: table(size, 0) };
  const { sets, members } = collapse(size, effects, closures);
  const groups: Interval[] = [];
  for (const { id, position } of members) {
    const set = sets.find(id);
    let group = groupOf[set] ?? null;
    if (group === null)
      groups.push((group = groupOf[set] = { start: position, end: position + 1 }));
    group.start = Math.min(group.start, position);
    group.end = Math.max(group.end, position + 1);
    groupOf[id] = group;
  }
  return { groups, groupOf, settledAt: findSettled(fn, effects, groupOf, members) };
}

/**
 * Groups the values that are mutated together, and finds the range from the first one's creation to
 * the last mutation.
 *
 * Needs: effects. Leaves the function unchanged.
 * Cost: close to O(effects); a loop's effects are replayed until they merge nothing more.
 */
export const inferMutableRanges = definePass({
  name: "inferMutableRanges",
  requires: ["hir", "closures", "effects"],
  provides: ["ranges"],
  run(unit) {
    unit.set("ranges", findRanges(unit.get("hir"), unit.get("effects").list, unit.get("closures")));
  },
});
