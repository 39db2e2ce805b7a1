// What packages that were built with Rote 1.0 import.
import type { Cache } from "./cache.js";
import { slotFor } from "./helpers.js";

export function memo(cache: Cache, slot: number, ...inputs: unknown[]): Cache {
  slotFor(cache, slot, ...inputs);
  return cache;
}

/** Wraps a list's callback, whose first argument then gives each key its own cache. */
export function list<Args extends unknown[], Result>(
  cache: Cache,
  slot: number,
  render: (lookup: (key: unknown) => Cache, ...args: Args) => Result,
): (...args: Args) => Result {
  const previous = cache[slot] as Partial<Map<unknown, Cache>> | undefined,
    next = (cache[slot] = new Map<unknown, Cache>());
  return render.bind(0, (key: unknown) => next.set(key, previous?.get?.(key) ?? []).get(key)!);
}

/**
 * The previous object, for as long as `object` has the same keys and values in order. It takes two
 * slots, and passes over an object with a symbol key and one too large to spread into a call.
 */
export function same<T extends object>(cache: Cache, slot: number, object: T): T {
  const keys = Object.keys(object);
  return keys.length > 999 || Object.getOwnPropertySymbols(object)[0]
    ? object
    : ((memo(
        (memo(cache, slot, keys.length)[slot] ??= []) as Cache,
        0,
        ...keys,
        ...Object.values(object),
      )[0] ??= object) as T);
}
