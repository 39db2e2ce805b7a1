import { isObject, MAX_PARTS, partsOf, type Parts } from "./values.js";

/** What `verify` remembers of objects. All compiled modules share it, as they pass objects to each other. */
export interface Memory {
  /** For a copy that was made to render a child again: what the app has in its place without `verify`. */
  readonly originals: WeakMap<object, object>;
  /** What a package's objects held when they were new. Using one may fill its private caches. */
  readonly snapshots: WeakMap<object, Parts>;
  /** The cached objects that have stood in for a new one. */
  readonly kept: WeakSet<object>;
}

export function createMemory(): Memory {
  return { originals: new WeakMap(), snapshots: new WeakMap(), kept: new WeakSet() };
}

export function originalOf<Value>(value: Value, { originals }: Memory): Value {
  return (originals.get(value as object) as Value | undefined) ?? value;
}

/** Notes what these values hold, down to the objects that have been noted before. */
export function takeSnapshots(values: readonly unknown[], { snapshots }: Memory): void {
  const pending = values.filter(isObject);
  for (let index = 0, left = MAX_PARTS; index < pending.length && left > 0; index++) {
    const object = pending[index]!;
    if (snapshots.has(object)) continue;
    try {
      const parts = partsOf(object);
      snapshots.set(object, parts);
      left -= parts.length / 2;
      for (const part of parts) if (isObject(part)) pending.push(part);
    } catch {
      // A proxy may refuse to be looked into.
    }
  }
}
