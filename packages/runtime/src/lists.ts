// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";

import { hold, scan } from "./changes.js";
import { slotFor, type WithMarks } from "./helpers.js";
import { equal } from "./renew.js";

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

/** Gives each key, or else each position, its own cache. That is new if the key repeats or `value` has changed in place. */
type Lookup = (key?: unknown, value?: unknown) => Cache;

/**
 * Starts a pass over a list, and gives its lookup, or `render` with that as its first argument.
 * The caches that the last pass did not ask for are dropped. Each starts with the array, a mark of the pass,
 * the item and a mark of its contents.
 *
 * `array` is what the list is made from. An app copies it, with the same items, to say that something has
 * changed in place. That drops every cache if `heedsCopy` is 1, or if it is 2 and the items are objects.
 */
export function each<Args extends unknown[], Result>(
  cache: Cache,
  slot: number,
  render: (lookup: Lookup, ...args: Args) => Result,
  array?: unknown,
  heedsCopy?: number,
): (...args: Args) => Result;
export function each(
  cache: Cache,
  slot: number,
  render?: 0,
  array?: unknown,
  heedsCopy?: number,
): Lookup;
export function each(
  cache: Cache,
  slot: number,
  render?: 0 | ((lookup: Lookup) => unknown),
  array: unknown = Symbol(),
  heedsCopy?: number,
): unknown {
  const all = (cache[slot] instanceof Map ? cache[slot] : (cache[slot] = new Map())) as ItemCaches,
    before = all.array as unknown[] | undefined,
    pass = Symbol();
  let left =
    heedsCopy && before !== array && Array.isArray(array) && before?.length === array.length
      ? array.length
      : -1;
  while (left > 0 && before![left - 1] === (array as unknown[])[left - 1]) left--;
  if (!left && heedsCopy === 2 && !before!.some((item) => item === Object(item))) left--;
  if (!left || (array as unknown[] | null)?.length === 0) all.clear();
  if (all.size > all.count!)
    for (const [key, item] of all) if (item[1] !== all.pass) all.delete(key);
  all.array = array;
  all.pass = pass;
  all.count = 0;
  function lookup(key: unknown = all.count, value?: unknown): Cache {
    let item = all.get(key);
    if (value === undefined) value = item?.[2];
    const mark = scan(value, pass) ? (globalThis as WithMarks).__rote?.get(value as object) : array;
    if (item?.[1] === pass) return [array, pass];
    // A child under `memo` renders again only if some prop is new.
    if (!item || (item[2] === value && item[3] !== mark)) all.set(key, (item = [0, 0, 0, 0]));
    item[0] = array;
    item[1] = pass;
    item[2] = value;
    item[3] = mark;
    all.count!++;
    return item;
  }
  return render ? render.bind(0, lookup) : lookup;
}

/** Gives back what an item has made. If its receiver changes that in place, the item loses its cache. */
export function seal<T>(item: Cache, made: T): T {
  scan(made, item[1]);
  item[2] = made;
  item[3] = (globalThis as WithMarks).__rote?.get(made as object);
  return made;
}

/**
 * The last copy in the place of a new one with the same items, none of which has changed in place.
 * An app copies one of its `sources`, with the same contents, to say that something has changed unseen.
 */
export function steady<T>(cache: Cache, slot: number, copy: T, ...sources: unknown[]): T {
  if (!Array.isArray(copy)) return copy;
  // After the first four, its slots are the kept copy, the last sources, and then a guard on each item.
  const own = each(cache, slot)(),
    kept = own[4] as unknown[] | undefined,
    before = own[5] as unknown[];
  let isSame = kept?.length === copy.length;
  for (let index = 0; isSame && index < sources.length; index++)
    isSame = Object.is(before[index], sources[index]) || !equal(before[index], sources[index]);
  for (let index = 0; index < copy.length; index++) {
    if (
      !own[slotFor(own, 2 * index + 6, hold(own, copy[index]))] ||
      !isSame ||
      !Object.is(kept![index], copy[index]) ||
      index in kept! !== index in copy
    )
      isSame = false;
    own[2 * index + 6] = 1;
  }
  own.length = 2 * copy.length + 6;
  own[5] = sources;
  return (own[4] = isSame ? kept : copy) as T;
}
