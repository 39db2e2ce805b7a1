import type { Cache } from "../cache.js";
import { compare, type Pair } from "./compare.js";
import { report, type Log } from "./findings.js";
import { takeSnapshots, type Memory } from "./memory.js";
import { withNewElements } from "./refresh.js";
import type { Call, Site, Table } from "./table.js";
import { isObject } from "./values.js";

/** What the trusted calls within a guard have given, by call. */
type Trail = Map<number, unknown[]>;

/** A guard whose value is being evaluated. */
interface Evaluation {
  readonly site: Site;
  readonly cache: Cache;
  /** On a hit: what the guard's slots held. */
  readonly cached: readonly unknown[] | null;
  readonly trail: Trail;
  /** As they were given, so with the copies that the guard takes for their originals. */
  readonly inputs: readonly unknown[];
}

export interface Verifier {
  /** After the guard has compared its inputs. It turns a hit into a miss, and keeps what the slots held. */
  begin(site: Site, cache: Cache, inputs: readonly unknown[]): void;
  note(call: number, result: unknown): void;
  /** After the slots have been filled. It puts the cached values back if the fresh ones are equal. */
  end(site: Site, cache: Cache): void;
}

function slotsOf({ slot, results }: Site): number[] {
  return [slot, ...results];
}

function addTo(trail: Trail, call: number, result: unknown): void {
  if (!trail.get(call)?.push(result)) trail.set(call, [result]);
}

/** Checks the guards of one function. */
export function createVerifier(table: Table, memory: Memory, log: Log): Verifier {
  const open: Evaluation[] = [];
  /** By the trail in a guard's slot: the inputs of its last evaluation. */
  const lastInputs = new WeakMap<Trail, readonly unknown[]>();
  const reported = new Set<Site | Call>();
  /** The calls that have changed in this task; null while nothing has. What follows from a change is no finding. */
  let changedCalls: Set<number> | null = null;
  let isResetDue = false;
  let hasChecked = false;
  const id = `${table.file}:${table.line}:${table.name}`;
  log({ kind: "ran", id });

  /** Guards end within their task, so one that is open after it has thrown. */
  function reset(): void {
    open.length = 0;
    changedCalls = null;
    isResetDue = false;
  }

  function reportOnce(place: Site | Call, difference: Pair): void {
    if (reported.size === reported.add(place).size) return;
    report(table, place, "functions" in place ? place.functions : [], difference, log);
  }

  function changesIn(before: Trail, now: Trail): Map<number, Pair> {
    const changes = new Map<number, Pair>();
    now.forEach((results, call) => {
      const earlier = before.get(call);
      if (earlier?.length !== results.length) return;
      for (let index = 0; index < results.length && !changes.has(call); index++) {
        const { difference } = compare(earlier[index], results[index], memory);
        if (difference !== null) changes.set(call, difference);
      }
    });
    return changes;
  }

  /** Whether the cached values stand. If so they are back in their slots. */
  function settle({ site, cache, trail, inputs }: Evaluation, cached: readonly unknown[]): boolean {
    if (!hasChecked) log({ kind: "checked", id });
    hasChecked = true;
    const slots = slotsOf(site);
    const fresh = slots.map((slot) => cache[slot]);
    const found = fresh.map((value, index) => compare(cached[index], value, memory));
    const difference = found.findLast((each) => each.difference !== null)?.difference;
    // A call's result may be hidden in a closure or a private field, so it is compared too.
    const changes = changesIn(cache[site.trail] as Trail, trail);
    const followsChange = changedCalls !== null;
    const mayHideChange = followsChange && found.some((each) => each.hasNewFunction);
    if (!difference && changes.size === 0 && !mayHideChange) {
      const before = lastInputs.get(cache[site.trail] as Trail)!;
      const hasNewCopy = inputs.some((input, index) => !Object.is(input, before[index]));
      const kept =
        hasNewCopy || found.some((each) => each.hasNewElement)
          ? (withNewElements(cached, fresh, memory, hasNewCopy) as unknown[])
          : cached;
      kept.forEach((value, index) => {
        cache[slots[index]!] = value;
        if (isObject(value) && value !== fresh[index]) memory.kept.add(value);
      });
      return true;
    }
    const changed = (changedCalls ??= new Set());
    changes.forEach((_, call) => changed.add(call));
    changes.forEach((change, index) => {
      const call = table.calls[index]!;
      if (!call.after.some((earlier) => changed.has(earlier))) reportOnce(call, change);
    });
    if (difference && changes.size === 0 && !followsChange)
      reportOnce(site.call === null ? site : table.calls[site.call]!, difference);
    return false;
  }

  return {
    begin(site, cache, inputs): void {
      const trail = cache[site.trail] as Trail | undefined;
      const isHit = cache[site.slot] != null && trail instanceof Map;
      // The source skips a `useMemo` too, unless it lists an object that only Rote keeps the same.
      const listsKept = (): boolean => inputs.some((input) => memory.kept.has(input as object));
      if (isHit && (site.isInitial || (site.isManual && !(trail.size > 0 && listsKept())))) return;
      if (!isResetDue) void Promise.resolve().then(reset);
      isResetDue = true;
      const cached = isHit ? slotsOf(site).map((slot) => cache[slot]) : null;
      open.push({ site, cache, cached, trail: new Map(), inputs });
      cache[site.slot] = null;
    },

    note(call, result): void {
      if (open.length > 0) addTo(open.at(-1)!.trail, call, result);
    },

    end(site, cache): void {
      const index = open.findLastIndex((each) => each.site === site && each.cache === cache);
      if (index < 0) return;
      const evaluation = open.splice(index)[0]!;
      const { cached, trail, inputs } = evaluation;
      const outer = site.isManual || site.isInitial ? undefined : open.at(-1)?.trail;
      if (outer !== undefined)
        trail.forEach((results, call) => results.forEach((result) => addTo(outer, call, result)));
      if (cached === null || !settle(evaluation, cached)) {
        cache[site.trail] = trail;
        if (trail.size > 0) takeSnapshots(Array.from(trail.values()).flat(), memory);
      }
      lastInputs.set(cache[site.trail] as Trail, inputs);
    },
  };
}
