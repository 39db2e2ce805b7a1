import {
  definePass,
  passesOn,
  table,
  type Closures,
  type Effect,
  type HirFunction,
  type Instruction,
  type Interval,
  type MutableRanges,
} from "@rote/hir";
import { isMutation } from "./heap.js";
import { collapseMutations } from "./mutation-sets.js";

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

function findRanges(
  fn: HirFunction,
  effects: readonly Effect[],
  closures: Closures,
): MutableRanges {
  const size = fn.schedule.length;
  const groupOf = table<Interval | null>(size, null);
  if (!effects.some(({ kind }) => isMutation(kind)))
    return { groups: [], groupOf, settledAt: table(size, 0) };
  const { sets, members } = collapseMutations(size, effects, closures);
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
    return { ranges: findRanges(unit.get("hir"), unit.get("effects").list, unit.get("closures")) };
  },
});
