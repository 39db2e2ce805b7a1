// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";

import { hold } from "./changes.js";
import { slotFor } from "./helpers.js";

/** A copy of a rendered array. It stays the same until an item is added, removed, moved or replaced. */
export function items(cache: Cache, slot: number, array: unknown): unknown {
  if (!Array.isArray(array)) return;
  const copy = cache[slot] as unknown[] | undefined;
  let index = copy?.length === array.length ? array.length : -1;
  while (index > 0 && Object.is(copy![index - 1], array[index - 1])) index--;
  return index ? (cache[slot] = Array.from(array)) : copy;
}

/** With the array and the mark of the last pass, and how many caches that asked for. */
type ItemCaches = Map<unknown, Cache> & { array?: unknown; pass?: symbol; count?: number };

/** Gives each key its own cache, and a new one where a key repeats. With no key, it goes by position. */
type Lookup = (key?: unknown) => Cache;

/**
 * Starts a pass over a list, and gives its lookup, or `render` with that as its first argument.
 * The caches that the last pass did not ask for are dropped. Each starts with the array and a mark of the pass.
 *
 * `array` is what the list is made from. An app copies one `fromOutside`, with the same items, to say
 * that something has changed in place, so then every cache is dropped.
 */
export function list<Args extends unknown[], Result>(
  cache: Cache,
  slot: number,
  render: (lookup: Lookup, ...args: Args) => Result,
  array?: unknown,
  fromOutside?: unknown,
): (...args: Args) => Result;
export function list(
  cache: Cache,
  slot: number,
  render?: 0,
  array?: unknown,
  fromOutside?: unknown,
): Lookup;
export function list(
  cache: Cache,
  slot: number,
  render?: 0 | ((lookup: Lookup) => unknown),
  array: unknown = Symbol(),
  fromOutside?: unknown,
): unknown {
  const all = (cache[slot] instanceof Map ? cache[slot] : (cache[slot] = new Map())) as ItemCaches,
    before = all.array as unknown[] | undefined,
    pass = Symbol();
  let left =
    fromOutside && before !== array && Array.isArray(array) && before?.length === array.length
      ? array.length
      : -1;
  while (left > 0 && before![left - 1] === (array as unknown[])[left - 1]) left--;
  if (!left || (array as unknown[] | null)?.length === 0) all.clear();
  if (all.size > all.count!)
    for (const [key, item] of all) if (item[1] !== all.pass) all.delete(key);
  all.array = array;
  all.pass = pass;
  all.count = 0;
  function lookup(key: unknown = all.count): Cache {
    let item = all.get(key);
    if (item?.[1] === pass) return [array, pass];
    if (!item) all.set(key, (item = [array, pass]));
    item[0] = array;
    item[1] = pass;
    all.count!++;
    return item;
  }
  return render ? render.bind(0, lookup) : lookup;
}

/**
 * The last copy in the place of a new one with the same items, none of which has changed in place.
 * `source` is the array from outside that it is taken from, if that is known.
 */
export function steady<T>(cache: Cache, slot: number, copy: T, source?: unknown): T {
  if (!Array.isArray(copy)) return copy;
  // After the first two, its slots are a guard on the length, and then one on each item.
  const own = list(cache, slot, 0, source, 1)();
  slotFor(own, 2, copy.length);
  for (let index = 0; index < copy.length; index++) {
    if (!own[slotFor(own, 2 * index + 4, hold(own, copy[index]))]) own[2] = null;
    own[2 * index + 4] = 1;
  }
  own.length = 2 * copy.length + 4;
  return (own[2] ??= copy) as T;
}
