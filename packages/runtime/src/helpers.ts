// These functions are also written into compiled modules, so every byte counts. After a change,
// `vitest run packages/guards -u` regenerates that text.
import type { Cache } from "./cache.js";

/** All copies of these helpers in a page share the marks of the objects that have changed in place. */
interface WithMarks {
  __rote?: WeakMap<object, unknown>;
}

/**
 * Keeps a guard's inputs in the slots after `slot`, and empties `slot` if one has changed. With no
 * input it keeps one `undefined`, which differs from what React puts in a new slot. An object that
 * has changed in place counts as another, unless the slot is given as `~slot`.
 */
export function memo(cache: Cache, slot: number, ...inputs: unknown[]): Cache {
  const marks = slot < 0 ? void (slot = ~slot) : (globalThis as WithMarks).__rote;
  let index = 0;
  do {
    const input = marks?.get(inputs[index] as object) ?? inputs[index];
    if (!Object.is(cache[slot + ++index], input)) {
      cache[slot + index] = input;
      cache[slot] = null;
    }
  } while (index < inputs.length);
  return cache;
}

/** Makes an object count as new, with the objects in it down to `depth` levels. */
export function touch(value: unknown, depth: number): void {
  if (typeof value !== "object" || !value) return;
  ((globalThis as WithMarks).__rote ??= new WeakMap()).set(value, Symbol());
  try {
    if (depth && !Object.hasOwn(value, "$$typeof"))
      for (const key of Object.keys(value).slice(0, 20))
        touch(Object.getOwnPropertyDescriptor(value, key)!.value, depth - 1);
  } catch {
    // A proxy may refuse to be read.
  }
}

/** Every object inherits this. It is the one way to find a getter that does not allocate. */
interface Inherited {
  __lookupGetter__(key: string): unknown;
}

/** Reads a path that the source may not come to. At a getter or a throw, the result is new each time. */
export function peek(value: unknown, ...keys: string[]): unknown {
  try {
    for (const key of keys) {
      if ((peek as unknown as Inherited).__lookupGetter__.call(value ?? 0, key)) return keys;
      value = (value as Record<string, unknown> | undefined)?.[key];
    }
    return value;
  } catch {
    return keys;
  }
}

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

/**
 * Gives `value` back. Each object in it that is not known to hold what it did when last watched counts
 * as new from now on. Nothing is known of a class's instance, of a getter, or past 20,000 properties.
 */
export function watch<T>(value: T, pass?: [left: number], depth = 0): T {
  if (typeof value !== "object" || !value) return value;
  const snapshots = ((watch as { seen?: WeakMap<object, unknown[]> }).seen ??= new WeakMap()),
    last = snapshots.get(value),
    seen = last ?? [];
  let isSame = false,
    size = 2;
  if (seen[0] === (pass ??= [20000])) return value;
  try {
    if (Object.hasOwn(value, "$$typeof")) return value;
    const kind: unknown = Object.getPrototypeOf(value),
      time = kind === Date.prototype && +value,
      isData = !kind || kind === Object.prototype || kind === Array.prototype || time !== false;
    snapshots.set(value, seen);
    isSame = isData && seen[1] === time;
    seen[0] = pass;
    seen[1] = time;
    // One instance is looked into, and not all that it leads to.
    if (!isData) depth += 25;
    for (const key in value) {
      if (depth > 49 || pass[0]-- < 0) throw value;
      if ((watch as unknown as Inherited).__lookupGetter__.call(value, key)) isSame = false;
      else {
        const part = watch(value[key], pass, depth + 1),
          mark = (globalThis as WithMarks).__rote?.get(part as object) ?? part;
        if (seen[size] !== key || !Object.is(seen[size + 1], mark)) isSame = false;
        seen[size++] = key;
        seen[size++] = mark;
      }
    }
  } catch {
    // Too much to compare, or a proxy that refuses to be read.
    size = 0;
  }
  if (!size || (last && !(isSame && seen.length === size))) touch(value, 0);
  seen.length = size || 2;
  return value;
}

/** The last result of a call in the place of `value`, if the inputs are the same and both are equal data. */
export function renew<T>(cache: Cache, slot: number, value: T, ...inputs: unknown[]): T {
  if (typeof value !== "object") return value;
  const pairs = [memo(cache, slot, ...inputs)[slot], value] as Record<PropertyKey, unknown>[];
  cache[slot] = value;
  for (let at = 0; at < pairs.length; at += 2) {
    const old = pairs[at]!,
      next = pairs[at + 1]!;
    if (Object.is(old, next)) continue;
    if (at > 9999 || !old || !next || typeof old !== "object" || typeof next !== "object")
      return value;
    const kind: unknown = Object.getPrototypeOf(next),
      keys = Reflect.ownKeys(next),
      oldKeys = Reflect.ownKeys(old);
    if (
      (kind !== Object.prototype && kind !== Array.prototype) ||
      kind !== Object.getPrototypeOf(old) ||
      keys.length !== oldKeys.length ||
      keys.includes("$$typeof")
    )
      return value;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      if (
        key !== oldKeys[index] ||
        (renew as unknown as Inherited).__lookupGetter__.call(next, key)
      )
        return value;
      if (!Object.is(old[key], next[key]))
        pairs.push(old[key] as typeof old, next[key] as typeof next);
    }
  }
  return (cache[slot] = pairs[0]) as T;
}

/** `memo` for a list's item. It compares the first `count` inputs by their contents. */
export function hold(cache: Cache, slot: number, count: number, ...inputs: unknown[]): Cache {
  while (count--) inputs[count] = contents(inputs[count], cache[1], cache[1]);
  return memo(cache, slot, ...inputs);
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
      touch(value, 3);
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
