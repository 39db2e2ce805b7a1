import type { Cache } from "../cache.js";
import { compare, type Pair } from "./compare.js";
import type { Fiber } from "./fiber.js";
import { causeOfSkip, causeOfValue, report, type Cause, type Log } from "./findings.js";
import { createRenderCheck } from "./instances.js";
import { isRenewedAfter, originalOf, renew, takeSnapshots, type Memory } from "./memory.js";
import type { Call, Quote, Site, Table } from "./table.js";
import { THROWN } from "./values.js";

/** What the trusted calls within a guard have given, by call, and when the guard was last evaluated. */
type Trail = Map<number, unknown[]> & { time?: number };

/** A guard whose value is being evaluated. */
interface Evaluation {
  readonly site: Site;
  readonly cache: Cache;
  /** On a hit: what the guard's slots held. */
  readonly cached: readonly unknown[] | null;
  trail: Trail | null;
  readonly inputs: readonly unknown[];
}

export interface Verifier {
  /** After the guard has compared its inputs. It turns a hit into a miss, and keeps what the slots held. */
  begin(site: Site, cache: Cache, inputs: readonly unknown[]): void;
  /** Before a trusted call. It gives the call's results, the last of which is `THROWN` until it returns. */
  calling(call: number): unknown[];
  /** After the slots have been filled. It puts the cached values back if the fresh ones are equal. */
  end(site: Site, cache: Cache): void;
  /** When the component returns. */
  returned(place: Quote, fiber: Fiber | null, output: unknown): void;
}

function valuesOf({ slot, results }: Site, cache: Cache): unknown[] {
  const values = [cache[slot]];
  for (const result of results) values.push(cache[result]);
  return values;
}

function addTo(evaluation: Evaluation, call: number, result: unknown): unknown[] {
  const trail = (evaluation.trail ??= new Map());
  if (!trail.get(call)?.push(result)) trail.set(call, [result]);
  return trail.get(call)!;
}

/** Checks the guards of one function. */
export function createVerifier(table: Table, memory: Memory, log: Log): Verifier {
  const open: Evaluation[] = [];
  const reported = new Set<Quote>();
  const checkRender = createRenderCheck(memory);
  /** The calls that have changed in this task; null while nothing has. What follows from a change is no finding. */
  let changedCalls: Set<number> | null = null;
  let isResetDue = false;
  let hasChecked = false;
  const id = `${table.file}:${table.line}:${table.name}`;
  if (table.sites.length > 0) log({ kind: "ran", id });

  /** Guards end within their task, so one that is open after it has thrown. Outside a `try` it may have suspended. */
  function reset(): void {
    isResetDue = false;
    try {
      while (open.length > 0) {
        const evaluation = pop();
        if (evaluation.site.isInTry) settleThrow(evaluation);
      }
    } finally {
      open.length = 0;
      changedCalls = null;
      memory.wasStale = false;
    }
  }

  function reportOnce(place: Quote, cause: Cause, difference: Pair): void {
    if (reported.size !== reported.add(place).size) report(table, place, cause, difference, log);
  }

  function reportValue(place: Site | Call, difference: Pair): void {
    reportOnce(place, causeOfValue(table, "functions" in place ? place.functions : []), difference);
  }

  function changesIn(before: Trail, now: Trail | null): [call: number, difference: Pair][] {
    const changes: [number, Pair][] = [];
    now?.forEach((results, call) => {
      const earlier = before.get(call) ?? [];
      // A throw cuts the calls short. Otherwise another count means that they are other calls.
      const hasThrown = results.includes(THROWN) || earlier.includes(THROWN);
      if (earlier.length !== results.length && !hasThrown) return;
      for (let index = 0; index < Math.min(earlier.length, results.length); index++) {
        const { difference } = compare(earlier[index], results[index], memory);
        if (difference !== null) return void changes.push([call, difference]);
      }
    });
    return changes;
  }

  /** Whether the cached values stand in for the fresh ones. */
  function settle(
    { site, cache, trail }: Evaluation,
    cached: readonly unknown[],
    fresh: readonly unknown[],
  ): boolean {
    if (!hasChecked) log({ kind: "checked", id });
    hasChecked = true;
    const found = fresh.map((value, index) => compare(cached[index], value, memory));
    const difference = found.findLast((each) => each.difference !== null)?.difference;
    // A call's result may be hidden in a closure or a private field, so it is compared too.
    const changes = changesIn(cache[site.trail] as Trail, trail);
    const followsChange = changedCalls !== null;
    const mayHideChange = followsChange && found.some((each) => each.hasNewFunction);
    if (!difference && changes.length === 0 && !mayHideChange) {
      for (const { kept } of found) if (kept.length > 0) renew(kept, table.name, memory);
      return true;
    }
    memory.wasStale = true;
    const changed = (changedCalls ??= new Set());
    for (const [index] of changes) changed.add(index);
    for (const [index, change] of changes) {
      const call = table.calls[index]!;
      if (!call.after.some((earlier) => changed.has(earlier))) reportValue(call, change);
    }
    if (difference && changes.length === 0 && !followsChange)
      reportValue(site.call === null ? site : table.calls[site.call]!, difference);
    return false;
  }

  /** Takes the innermost evaluation, whose calls are also those of the one around it. */
  function pop(): Evaluation {
    const evaluation = open.pop()!;
    const { site, trail } = evaluation;
    const outer = site.isManual || site.isInitial ? undefined : open.at(-1);
    if (outer !== undefined)
      trail?.forEach((results, call) => results.forEach((result) => addTo(outer, call, result)));
    return evaluation;
  }

  function settleThrow(evaluation: Evaluation): void {
    const { cached } = evaluation;
    if (cached !== null)
      settle(
        evaluation,
        cached,
        cached.map(() => THROWN),
      );
  }

  function finish(evaluation: Evaluation): void {
    const { site, cache, cached, trail, inputs } = evaluation;
    const fresh = valuesOf(site, cache);
    if (cached !== null && settle(evaluation, cached, fresh)) {
      cache[site.slot] = cached[0];
      site.results.forEach((slot, index) => (cache[slot] = cached[index + 1]));
    } else {
      cache[site.trail] = trail ?? new Map();
      if (trail !== null) takeSnapshots(Array.from(trail.values()).flat(), memory);
      takeSnapshots(fresh, memory, inputs);
    }
    (cache[site.trail] as Trail).time = memory.time;
  }

  /** The source skips a `useMemo` too, unless it lists an object that only Rote keeps the same. */
  function mustRepeat(trail: Trail, inputs: readonly unknown[]): boolean {
    const isNew = (input: unknown): boolean =>
      isRenewedAfter(trail.time!, originalOf(input, memory), memory);
    return trail.size > 0 && inputs.some(isNew);
  }

  return {
    begin(site, cache, inputs): void {
      const trail = cache[site.trail];
      const isHit = cache[site.slot] != null && trail instanceof Map;
      if (isHit && (site.isInitial || (site.isManual && !mustRepeat(trail, inputs)))) return;
      if (!isResetDue) void Promise.resolve().then(reset);
      isResetDue = true;
      open.push({ site, cache, cached: isHit ? valuesOf(site, cache) : null, trail: null, inputs });
      cache[site.slot] = null;
    },

    calling: (call) => (open.length > 0 ? addTo(open.at(-1)!, call, THROWN) : [THROWN]),

    end(site, cache): void {
      const index = open.findLastIndex((each) => each.site === site && each.cache === cache);
      if (index < 0) return;
      while (open.length > index + 1) settleThrow(pop());
      finish(pop());
    },

    returned(place, fiber, output): void {
      const stale = fiber && checkRender(fiber, output);
      // A guard that is stale, or has thrown, says more of the cause.
      const isExplained = memory.wasStale || open.length > 0;
      memory.wasStale = false;
      if (stale && !isExplained) reportOnce(place, causeOfSkip(stale.renewal), stale.difference);
    },
  };
}
