// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";
import { memo, type Inherited, type WithMarks } from "./helpers.js";

type Snapshots = WeakMap<object, Cache> & { count: number };

/**
 * Gives `value` back. Each object in it that is not known to hold what it did when last watched counts
 * as new from now on. Nothing is known of a class's instance, of a getter, or past 20,000 properties.
 */
export function watch<T>(value: T, pass?: number, depth = 50): T {
  if (typeof value === "object" && value) {
    const snapshots = ((watch as { seen?: Snapshots }).seen ??= new WeakMap() as Snapshots),
      last = snapshots.get(value),
      seen = last ?? [];
    let size = 2;
    // The count of properties read never goes back, so it also tells one pass from the next.
    if (seen[1] === (pass ??= snapshots.count = (snapshots.count || 0) + 1)) return value;
    seen[0] = seen[1] = pass;
    try {
      snapshots.set(value, seen);
      if (Object.hasOwn(value, "$$typeof")) return value;
      const kind = Object.getPrototypeOf(value)?.constructor.name ?? "Object";
      // One instance is looked into, and not all that it leads to.
      if (kind !== "Object" && kind !== "Array") {
        depth -= 25;
        if (kind !== "Date" || seen[size] !== +value) seen[0] = 0;
        seen[size++] = kind === "Date" && +value;
      }
      // Listing the keys of a large buffer would take far longer than a render.
      if (depth < 1 || (value as unknown as Cache).length > 20000) throw 0;
      for (const key in value) {
        if (snapshots.count++ > pass + 20000) throw 0;
        const part = (watch as unknown as Inherited).__lookupGetter__.call(value, key)
            ? Symbol()
            : watch(value[key], pass, depth - 1),
          mark = (globalThis as WithMarks).__rote?.get(part as object) ?? part;
        if (seen[size] !== key || !Object.is(seen[size + 1], mark)) seen[0] = 0;
        seen[size++] = key;
        seen[size++] = mark;
      }
    } catch {
      // Too much to compare, or a proxy that refuses to be read.
      seen[0] = 0;
    }
    if (last && !(seen[0] && seen.length === size))
      ((globalThis as WithMarks).__rote ??= new WeakMap()).set(value, Symbol());
    seen.length = size;
  }
  return value;
}

/** Whether two values are the same, or are plain objects and arrays with equal contents, 20 levels down. */
export function equal(old: unknown, next: unknown, depth = 20): boolean {
  if (Object.is(old, next)) return true;
  try {
    const kind = next!.constructor;
    if (
      !depth ||
      kind !== old!.constructor ||
      (kind !== Object && kind !== Array) ||
      Object.hasOwn(next!, "$$typeof")
    )
      return false;
    const keys = Object.keys(next!);
    if (
      keys.join() !== Object.keys(old!).join() ||
      (old as Cache).length !== (next as Cache).length ||
      Object.getOwnPropertySymbols(next)[0]
    )
      return false;
    const getterOf = (equal as unknown as Inherited).__lookupGetter__;
    for (const key of keys) {
      if (
        getterOf.call(old, key) ||
        getterOf.call(next, key) ||
        !equal((old as Cache)[key as never], (next as Cache)[key as never], depth - 1)
      )
        return false;
    }
    return true;
  } catch {
    // A nullish value has no constructor, and a proxy may refuse to be read.
    return false;
  }
}

/** The slots from 4 on are a guard on the result that is kept. */
type Renewal = [kept?: unknown, spare?: never, latest?: unknown, givesOld?: boolean, ...unknown[]];

/**
 * Watches the result of a call, or the last one in its place: if the inputs are the same, both are
 * equal, and nothing in it has changed in place. A call that has once given the same object twice
 * does not make its results, and so their identities mean something.
 */
export function renew<T>(cache: Cache, slot: number, value: T, ...inputs: unknown[]): T {
  if (typeof value !== "object" || !value) return value;
  const last = (memo(cache, slot, ...inputs)[slot] ??= []) as Renewal;
  const isEqual = !(last[3] ||= last[2] === value) && equal(last[0], value);
  last[2] = value;
  if (!isEqual || !memo(last, 4, watch(last[0]))[4]) memo(last, 4, (last[0] = watch(value)))[4] = 1;
  return last[0] as T;
}
