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

/**
 * Makes each object in `value` that has changed since its last scan count as new. It says whether all
 * of it could be compared, which a class's instance, a getter, a cycle and too much data cannot.
 */
export function scan(value: unknown, pass: unknown, marksUnknown?: boolean, depth = 50): boolean {
  if (typeof value !== "object" || !value) return true;
  const snapshots = ((scan as { seen?: Snapshots }).seen ??= new WeakMap() as Snapshots),
    last = snapshots.get(value);
  if (last && last[1] === pass) return last[0]!;
  const marks = ((globalThis as WithMarks).__rote ??= new WeakMap());
  let seen = last!,
    size = 4,
    isKnown = true,
    isSame = true;
  if (depth > 49) snapshots.left = marksUnknown ? 20000 : 1000;
  try {
    // What is slow to ask and does not change is asked only once: its kind here, and its getters below.
    if (!last) {
      if (Object.hasOwn(value, "$$typeof")) return true;
      seen = [false, 0, Object.getPrototypeOf(value)?.constructor.name ?? "Object", 0];
      snapshots.set(value, seen);
    }
    seen[0] = false;
    seen[1] = pass;
    const kind = seen[2],
      length = kind !== "Object" && (value as Cache).length;
    isSame = Object.is(seen[3], (seen[3] = kind === "Date" ? +value : length));
    // One instance is looked into, and not all that it leads to.
    if (kind !== "Object" && kind !== "Array") {
      depth -= 25;
      isKnown = kind === "Date";
    }
    // Listing the keys of a large buffer would take far longer than a render.
    if (depth < 1 || (length as number) > snapshots.left) throw 0;
    const keys = (kind !== "Array" || marksUnknown) && Object.keys(value);
    for (let index = 0; index < (keys || (value as Cache)).length; index++) {
      if (snapshots.left-- < 1) throw 0;
      const key = keys ? keys[index]! : index,
        // eslint-disable-next-line eqeqeq -- Loosely, an index equals its name.
        isNew = seen[size] != key,
        getter =
          (isNew || typeof seen[size + 1] === "function") &&
          (value as Partial<Inherited>).__lookupGetter__?.(key);
      let part = getter || (value as Cache)[key as number];
      if (getter) isKnown = false;
      else if (typeof part === "object") {
        if (!scan(part, pass, marksUnknown, depth - 1)) isKnown = false;
        part = marks.get(part!) ?? part;
      }
      if (isNew || !Object.is(seen[size + 1], part)) {
        isSame = false;
        seen[size] = key;
        seen[size + 1] = part;
      }
      size += 2;
    }
  } catch {
    // Too much to compare, or a proxy that refuses to be read.
    isKnown = false;
    snapshots.set(value, (seen ??= [false, pass, "", 0]));
  }
  if (last && !(isSame && seen.length === size && (isKnown || !marksUnknown)))
    marks.set(value, Symbol());
  if (seen.length > size) seen.length = size;
  return (seen[0] = isKnown);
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
