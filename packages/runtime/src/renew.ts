// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";
import { watch } from "./changes.js";
import { slotFor, type Inherited } from "./helpers.js";

/**
 * Whether two values are the same, or are plain objects and arrays with equal contents, 20 levels down.
 * It gives up after 10,000 objects, since one that many others hold is compared for each.
 */
export function equal(old: unknown, next: unknown, depth = 20): boolean {
  if (Object.is(old, next)) return true;
  const budget = equal as unknown as { left: number };
  if (depth > 19) budget.left = 10000;
  try {
    const kind = next!.constructor;
    if (
      !depth ||
      budget.left-- < 1 ||
      kind !== old!.constructor ||
      (kind !== Object && kind !== Array) ||
      Object.hasOwn(next!, "$$typeof")
    )
      return false;
    const keys = Object.keys(next!);
    if (
      keys.join() !== Object.keys(old!).join() ||
      (old as Cache).length !== (next as Cache).length ||
      Object.getOwnPropertySymbols(next)[0]
    )
      return false;
    const getterOf = (equal as unknown as Inherited).__lookupGetter__;
    for (const key of keys) {
      if (
        getterOf.call(old, key) ||
        getterOf.call(next, key) ||
        !equal((old as Cache)[key as never], (next as Cache)[key as never], depth - 1)
      )
        return false;
    }
    return true;
  } catch {
    // A nullish value has no constructor, and a proxy may refuse to be read.
    return false;
  }
}

/** The slots from 4 on are a guard on the result that is kept. */
type Renewal = [kept?: unknown, spare?: never, latest?: unknown, givesOld?: boolean, ...unknown[]];

/**
 * Watches the result of a call, or the last one in its place: if the inputs are the same, both are
 * equal, and nothing in it has changed in place. A call that has once given the same object twice
 * does not make its results, and so their identities mean something.
 */
export function renew<T>(cache: Cache, slot: number, value: T, ...inputs: unknown[]): T {
  if (typeof value !== "object" || !value) return value;
  const last = (cache[slotFor(cache, slot, ...inputs)] ??= []) as Renewal;
  const isEqual = !(last[3] ||= last[2] === value) && equal(last[0], value);
  last[2] = value;
  if (!isEqual || !last[slotFor(last, 4, watch(last[0]))])
    last[slotFor(last, 4, (last[0] = watch(value)))] = 1;
  return last[0] as T;
}
