// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";
import type { Inherited, WithMarks } from "./helpers.js";

/** What an object held when a pass last read it. The content is pairs of a key and a value. */
type Snapshot = [
  isKnown?: boolean,
  pass?: unknown,
  kind?: string,
  extent?: unknown,
  ...content: unknown[],
];

/** `left` is how many more properties may be read. */
type Snapshots = WeakMap<object, Snapshot> & { left: number };

interface Scanner {
  seen?: Snapshots;
}

/**
 * Notes one property in its place in a snapshot. The result has bit 1 if it has changed, and bit 2 if it
 * cannot be compared.
 */
export function scanKey(
  value: object,
  key: string | number,
  seen: Snapshot,
  at: number,
  marksUnknown: boolean | undefined,
  depth: number,
): number {
  if ((scan as Scanner).seen!.left-- < 1) throw 0;
  // eslint-disable-next-line eqeqeq -- Loosely, an index equals its name.
  const isNew = seen[at] != key,
    getter =
      (isNew || typeof seen[at + 1] === "function") &&
      (value as Partial<Inherited>).__lookupGetter__?.(key);
  let part = getter || (value as Cache)[key as number],
    found = getter ? 2 : 0;
  if (typeof part === "object") {
    if (!scan(part, seen[1], marksUnknown, depth - 1)) found = 2;
    part = (globalThis as WithMarks).__rote!.get(part!) ?? part;
  }
  if (!isNew && Object.is(seen[at + 1], part)) return found;
  seen[at] = key;
  seen[at + 1] = part;
  return found | 1;
}

/**
 * Makes each object in `value` that has changed since its last scan count as new. It says whether all
 * of it could be compared, which a class's instance, a getter, a cycle and too much data cannot.
 */
export function scan(value: unknown, pass: unknown, marksUnknown?: boolean, depth = 50): boolean {
  if (typeof value !== "object" || !value) return true;
  const snapshots = ((scan as Scanner).seen ??= new WeakMap() as Snapshots),
    last = snapshots.get(value);
  if (last && last[1] === pass) return last[0]!;
  const marks = ((globalThis as WithMarks).__rote ??= new WeakMap());
  let seen = last!,
    size = 4,
    found = 0;
  if (depth > 49) snapshots.left = marksUnknown ? 20000 : 1000;
  try {
    // What is slow to ask and does not change is asked only once: its kind here, and its getters in `scanKey`.
    if (!last) {
      if (Object.hasOwn(value, "$$typeof")) return true;
      seen = [false, 0, Object.getPrototypeOf(value)?.constructor.name ?? "Object", 0];
      snapshots.set(value, seen);
    }
    seen[0] = false;
    seen[1] = pass;
    const kind = seen[2],
      length = kind !== "Object" && (value as Cache).length;
    if (!Object.is(seen[3], (seen[3] = kind === "Date" ? +value : length))) found = 1;
    // One instance is looked into, and not all that it leads to.
    if (kind !== "Object" && kind !== "Array") {
      depth -= 25;
      if (kind !== "Date") found |= 2;
    }
    // Listing the keys of a large buffer would take far longer than a render.
    if (depth < 1 || (length as number) > snapshots.left) throw 0;
    // This loop allocates nothing, but would list all that an instance inherits.
    if (kind === "Object")
      for (const key in value) {
        found |= scanKey(value, key, seen, size, marksUnknown, depth);
        size += 2;
      }
    else {
      const keys = (kind !== "Array" || marksUnknown) && Object.keys(value);
      for (let index = 0; index < (keys || (value as Cache)).length; index++, size += 2)
        found |= scanKey(value, keys ? keys[index]! : index, seen, size, marksUnknown, depth);
    }
  } catch {
    // Too much to compare, or a proxy that refuses to be read.
    found |= 2;
    snapshots.set(value, (seen ??= [false, pass, "", 0]));
  }
  if (last && (found & (marksUnknown ? 3 : 1) || seen.length !== size)) marks.set(value, Symbol());
  if (seen.length > size) seen.length = size;
  return (seen[0] = found < 2);
}

/**
 * Gives `value` back. Each object in it that is not known to hold what it did counts as new from now on.
 * `done` is one that this render has watched already.
 */
export function watch<T>(value: T, done?: unknown): T {
  if (value !== done) scan(value, Symbol(), true);
  return value;
}

/**
 * What a guard compares for a value that may have changed in place. What cannot be compared is new in
 * each pass, whose mark is in the cache's second slot.
 */
export function hold(cache: Cache, value: unknown): unknown {
  return scan(value, (cache[1] ??= Symbol())) ? value : cache[1];
}

/** Gives an object back, and makes it count as new, with the objects in it down to `depth` levels. */
export function touch<T>(value: T, depth = 3): T {
  if (typeof value === "object" && value)
    try {
      ((globalThis as WithMarks).__rote ??= new WeakMap()).set(value, Symbol());
      if (depth && !((value as unknown as Cache).length > 99 || "$$typeof" in value))
        for (const key in value)
          touch(Object.getOwnPropertyDescriptor(value, key)?.value, depth - 1);
    } catch {
      // A proxy may refuse to be read.
    }
  return value;
}
