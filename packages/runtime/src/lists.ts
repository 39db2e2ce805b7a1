// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";

import { memo, type Inherited, type WithMarks } from "./helpers.js";

/** A copy of a rendered array. It stays the same until an item is added, removed, moved or replaced. */
export function items(cache: Cache, slot: number, array: unknown): unknown {
  if (!Array.isArray(array)) return;
  const copy = cache[slot] as unknown[] | undefined;
  let index = copy?.length === array.length ? array.length : -1;
  while (index > 0 && Object.is(copy![index - 1], array[index - 1])) index--;
  return index ? (cache[slot] = Array.from(array)) : copy;
}

/**
 * What an object held when a pass last read it, with a mark that is new whenever that differs. The
 * content is pairs of a key and a value, with one more pair to end each object.
 */
type Snapshot = [pass: unknown, mark: unknown, isOpaque: boolean, ...content: unknown[]];

/**
 * A mark that is the same for as long as `value` and all that it holds are, in plain objects, arrays
 * and dates. It is `opaque` for any other object, for a getter, and past about 200 properties.
 */
export function contents(value: unknown, pass: unknown, opaque: unknown): unknown {
  if (typeof value !== "object" || !value) return value;
  const snapshots = ((contents as { seen?: WeakMap<object, Snapshot> }).seen ??= new WeakMap());
  let seen = snapshots.get(value);
  if (!seen) snapshots.set(value, (seen = [0, 0, false, value]));
  try {
    for (let at = 3, size = 4; seen[0] !== pass && !seen[2] && at < size; at += 2) {
      const part = seen[at] as Record<string, unknown> | null;
      if (typeof part !== "object" || !part || "$$typeof" in part) continue;
      const kind = part.constructor.name,
        time = kind === "Date" && +part;
      seen[2] = kind !== "Object" && kind !== "Array" && !time;
      for (const key in part) {
        if (
          (seen[2] ||=
            size > 400 || !!(contents as unknown as Inherited).__lookupGetter__.call(part, key))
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
  } catch {
    // A proxy may refuse to be read, and an object may have no prototype.
    seen[2] = true;
  }
  seen[0] = pass;
  return seen[2] ? opaque : (seen[1] ||= Symbol());
}

/** `memo` for a list's item. It compares the first `count` inputs by their contents. */
export function hold(cache: Cache, slot: number, count: number, ...inputs: unknown[]): Cache {
  while (count--) inputs[count] = contents(inputs[count], cache[1], cache[1]);
  return memo(cache, slot, ...inputs);
}

/** Gives an object back, and makes it count as new, with the objects in it down to `depth` levels. */
export function touch<T>(value: T, depth = 3): T {
  try {
    ((globalThis as WithMarks).__rote ??= new WeakMap()).set(value as object, Symbol());
    if (depth && !((value as Cache).length > 99 || Object.hasOwn(value as object, "$$typeof")))
      for (const part of Object.values(Object.getOwnPropertyDescriptors(value)))
        if (typeof part.value === "object") touch(part.value, depth - 1);
  } catch {
    // `null` takes no mark, and a proxy may refuse to be read.
  }
  return value;
}

type ItemCaches = Map<unknown, Cache> & { array?: unknown };

/**
 * Wraps a list's callback. It gets a first argument that gives each key its own cache, and a new one
 * where a key repeats or `value` has changed in place. Caches that a pass does not ask for are dropped.
 *
 * `array` is what the list is made from. An app copies one `fromOutside`, with the same items, to say
 * that something has changed in place, so then every cache is dropped.
 *
 * An item's cache starts with the array, a mark of the pass, the value and a mark of its contents.
 */
export function list<Args extends unknown[], Result>(
  cache: Cache,
  slot: number,
  render: (lookup: (key: unknown, value?: unknown) => Cache, ...args: Args) => Result,
  array: unknown = Symbol(),
  fromOutside?: unknown,
): (...args: Args) => Result {
  const previous = cache[slot] as Partial<ItemCaches> | undefined,
    before = previous?.array as unknown[] | undefined,
    next: ItemCaches = (cache[slot] = new Map()),
    pass = Symbol();
  let left =
    fromOutside && before !== array && Array.isArray(array) && before?.length === array.length
      ? array.length
      : -1;
  while (left > 0 && before![left - 1] === (array as unknown[])[left - 1]) left--;
  next.array = array;
  return render.bind(0, (key, value) => {
    const mark = contents(value, pass, array);
    let item = !next.has(key) && previous?.get?.(key);
    if (item && item[2] === value && !Object.is(mark, value) && (!left || item[3] !== mark)) {
      // The component that gets the item has caches too.
      touch(value);
      item = false;
    }
    if (!item || !left) item = [];
    next.set(key, item);
    item[0] = array;
    item[1] = pass;
    item[2] = value;
    item[3] = mark;
    return item;
  });
}
