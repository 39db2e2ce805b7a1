// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";
import { memo, type Inherited, type WithMarks } from "./helpers.js";

/** Makes an object count as new, with the objects in it down to `depth` levels. */
export function touch(value: unknown, depth: number): void {
  if (typeof value !== "object" || !value) return;
  ((globalThis as WithMarks).__rote ??= new WeakMap()).set(value, Symbol());
  try {
    if (depth && !Object.hasOwn(value, "$$typeof") && !((value as unknown[]).length > 999))
      for (const key of Object.keys(value).slice(0, 20))
        touch(Object.getOwnPropertyDescriptor(value, key)!.value, depth - 1);
  } catch {
    // A proxy may refuse to be read.
  }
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
    // Listing the keys of a large buffer would take far longer than a render.
    if ((value as unknown as unknown[]).length > pass[0]) throw value;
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

/** Whether two values are the same, or are plain objects and arrays with equal contents. */
export function equal(left: unknown, right: unknown): boolean {
  const pairs = [left, right] as Record<string, unknown>[];
  try {
    for (let at = 0; at < pairs.length; at += 2) {
      const old = pairs[at]!,
        next = pairs[at + 1]!,
        kind: unknown = Object.getPrototypeOf(next),
        isArray = kind === Array.prototype;
      if (
        at > 9999 ||
        kind !== Object.getPrototypeOf(old) ||
        (isArray
          ? old.length !== next.length
          : kind !== Object.prototype || Object.hasOwn(next, "$$typeof"))
      )
        return false;
      const keys = (isArray ? [] : Reflect.ownKeys(next)) as string[],
        oldKeys = isArray ? keys : Reflect.ownKeys(old);
      for (
        let index = isArray ? (next.length as number) : Math.max(keys.length, oldKeys.length);
        index--;
      ) {
        const key = keys[index] ?? index;
        if (
          keys[index] !== oldKeys[index] ||
          (!isArray && (equal as unknown as Inherited).__lookupGetter__.call(next, key as string))
        )
          return false;
        if (!Object.is(old[key], next[key]))
          pairs.push(old[key] as typeof old, next[key] as typeof next);
      }
    }
    return true;
  } catch {
    // A nullish value has no prototype, and a proxy may refuse to be read.
    return false;
  }
}

type Renewal = [kept?: unknown, mark?: unknown, latest?: unknown, givesOld?: boolean];

/**
 * Watches the result of a call, or the last one in its place: if the inputs are the same, both are
 * equal, and nothing in it has changed in place. A call that has once given the same object twice
 * does not make its results, and so their identities mean something.
 */
export function renew<T>(cache: Cache, slot: number, value: T, ...inputs: unknown[]): T {
  if (typeof value !== "object" || !value) return value;
  const last = (memo(cache, slot, ...inputs)[slot] ??= []) as Renewal;
  last[3] ||= last[2] === value;
  last[2] = value;
  const isKept =
    !last[3] &&
    equal(last[0], value) &&
    last[1] === (watch(last[0]), (globalThis as WithMarks).__rote?.get(last[0] as object));
  if (!isKept) last[0] = watch(value);
  last[1] = (globalThis as WithMarks).__rote?.get(last[0] as object);
  return last[0] as T;
}
