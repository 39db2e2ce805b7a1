// These functions are also written into compiled modules, so every byte counts. After a change,
// `vitest run packages/guards -u` regenerates that text.
import type { Cache } from "./cache.js";

/**
 * All copies of these helpers in a page share the marks of the objects that have changed in place.
 * The first use creates it, since a browser is slow to look for a global that is not there.
 */
export interface WithMarks {
  __rote?: WeakMap<object, unknown>;
}

/**
 * Keeps a guard's inputs in the slots after `slot`, which it returns, and empties if one has changed. With no
 * input it keeps one `undefined`, which differs from what React puts in a new slot. An object that
 * has changed in place counts as another, unless the slot is given as `~slot`.
 */
export function slotFor(cache: Cache, slot: number, ...inputs: unknown[]): number {
  const marks =
    slot < 0 ? void (slot = ~slot) : ((globalThis as WithMarks).__rote ??= new WeakMap());
  let index = 0;
  do {
    const input = marks?.get(inputs[index] as object) ?? inputs[index];
    if (!Object.is(cache[slot + ++index], input)) {
      cache[slot + index] = input;
      cache[slot] = null;
    }
  } while (index < inputs.length);
  return slot;
}

/** Every object inherits this. It is the one way to find a getter that does not allocate. */
export interface Inherited {
  __lookupGetter__(key: PropertyKey): unknown;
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
