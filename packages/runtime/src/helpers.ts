// These functions are also written into compiled modules, so every byte counts. After a change,
// `vitest run packages/guards -u` regenerates that text.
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
 * Wraps a list's callback. It gets a first argument that gives each key its own cache, and a new
 * one where a key repeats. The caches that one pass does not ask for are dropped.
 *
 * Slot 1 of an item's cache has a mark that is new in each pass, and slot 0 `array` or else that mark.
 */
export function list<Args extends unknown[], Result>(
  cache: Cache,
  slot: number,
  render: (lookup: (key: unknown) => Cache, ...args: Args) => Result,
  array?: unknown,
): (...args: Args) => Result {
  const previous = cache[slot] as Partial<Map<unknown, Cache>> | undefined,
    next = (cache[slot] = new Map<unknown, Cache>()),
    pass = Symbol();
  return render.bind(0, (key: unknown) => {
    const item = (!next.has(key) && previous?.get?.(key)) || [];
    item[0] = array ?? pass;
    item[1] = pass;
    next.set(key, item);
    return item;
  });
}

/** Every object inherits this. It is the one way to find a getter that does not allocate. */
interface Inherited {
  __lookupGetter__(key: string): unknown;
}

/**
 * What an object held when a pass last read it, with a mark that is new whenever that differs. The
 * content is pairs of a key and a value, with one more pair to end each object.
 */
type Snapshot = [pass: unknown, mark: unknown, isOpaque: boolean, ...content: unknown[]];

/**
 * `memo` for a list's item, which may have changed in place. It compares the first `count` inputs
 * by all that they hold, in plain objects, arrays and dates. It misses on any other object, on a
 * getter, and past about 200 properties.
 */
export function hold(cache: Cache, slot: number, count: number, ...inputs: unknown[]): Cache {
  const snapshots = ((hold as { seen?: WeakMap<object, Snapshot> }).seen ??= new WeakMap());
  while (count--) {
    const input = inputs[count];
    if (typeof input !== "object" || !input || "$$typeof" in input) continue;
    let seen = snapshots.get(input),
      size = 4;
    if (!seen) snapshots.set(input, (seen = [0, 0, false, input]));
    for (let at = 3; seen[0] !== cache[1] && !seen[2] && at < size; at += 2) {
      const part = seen[at] as Record<string, unknown> | null;
      if (typeof part !== "object" || !part || "$$typeof" in part) continue;
      const kind = part.constructor?.name,
        time = kind === "Date" && +part;
      seen[2] = kind !== "Object" && kind !== "Array" && !time;
      for (const key in part) {
        if (
          (seen[2] ||=
            size > 400 || !!(inputs as unknown as Inherited).__lookupGetter__.call(part, key))
        )
          break;
        if (seen[size] !== key || !Object.is(seen[size + 1], part[key])) seen[1] = 0;
        seen[size++] = key;
        seen[size++] = part[key];
      }
      if (seen[size] !== 0 || seen[size + 1] !== time) seen[1] = 0;
      seen[size++] = 0;
      seen[size++] = time;
    }
    seen[0] = cache[1];
    inputs[count] = seen[2] ? Symbol() : (seen[1] ||= Symbol());
  }
  return memo(cache, slot, ...inputs);
}

/** Reads a path that the source may not come to. It runs no getter: there the result is new each time. */
export function peek(value: unknown, ...keys: string[]): unknown {
  for (const key of keys) {
    if ((keys as unknown as Inherited).__lookupGetter__.call(value ?? 0, key)) return keys;
    value = (value as Record<string, unknown> | undefined)?.[key];
  }
  return value;
}

/** A copy of a rendered array. It stays the same until an item is added, removed, moved or replaced. */
export function items(cache: Cache, slot: number, array: unknown): unknown {
  if (!Array.isArray(array)) return;
  const copy = cache[slot] as unknown[] | undefined;
  let index = copy?.length === array.length ? array.length : -1;
  while (index > 0 && Object.is(copy![index - 1], array[index - 1])) index--;
  return index ? (cache[slot] = Array.from(array)) : copy;
}
