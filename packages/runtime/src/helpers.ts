// These functions are also written into compiled modules, so every byte counts. After a change,
// `vitest run packages/codegen/test/print -u` regenerates that text.
import type { Cache } from "./cache.js";

/** The inputs of a guard, with the value computed from them. */
export type Entry = unknown[] & { v?: unknown };

/**
 * The slot's entry if it has a value for these inputs, or else a new entry without one.
 * An old entry is never changed, since React shares it with renders that it may throw away.
 */
export function memo(cache: Cache, slot: number, ...inputs: unknown[]): Entry {
  const entry = cache[slot] as Entry | undefined;
  // A loop, since `every` would allocate a closure at each check.
  let index = inputs.length;
  while (index-- && Object.is(inputs[index], entry?.[index]));
  return index < 0 && entry?.v != null ? entry : (cache[slot] = inputs);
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
 * The slot's previous object, for as long as `object` has the same keys and values in order.
 * It passes over an object with a symbol key, and one too large to spread into a call.
 */
export function same<T extends object>(cache: Cache, slot: number, object: T): T {
  const keys = Reflect.ownKeys(object);
  const values = Object.values(object);
  // Symbols come last in `keys`, and are not in `values`. No key is 0, so it marks where they end.
  return keys[values.length] || values.length > 999
    ? object
    : ((memo(cache, slot, ...keys, 0, ...values).v ??= object) as T);
}
