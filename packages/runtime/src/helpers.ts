// These functions are also written into compiled modules, so every byte counts. After a change,
// `vitest run packages/codegen/test/print -u` regenerates that text.
import type { Cache } from "./cache.js";

/**
 * Keeps a guard's inputs in the slots after `slot`, and empties `slot` if one has changed. With no
 * input it keeps one `undefined`, which differs from what React puts in a new slot.
 */
export function memo(cache: Cache, slot: number, ...inputs: unknown[]): Cache {
  let index = 0;
  do {
    const input = inputs[index++];
    if (!Object.is(cache[slot + index], input)) {
      cache[slot + index] = input;
      cache[slot] = null;
    }
  } while (index < inputs.length);
  return cache;
}

/**
 * Wraps a list's callback. It gets a first argument that gives each key its own cache.
 * The caches that one pass does not ask for are dropped.
 */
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
