import { isContainer, isElement, isObject, MAX_PARTS, partsOf, type Parts } from "./values.js";

/** A hit, at which cached objects have stood in for the new ones that the source makes. */
export interface Renewal {
  readonly time: number;
  /** The name of the function whose guard it was. */
  readonly owner: string | null;
}

/** What `verify` remembers of objects. All compiled modules share it, as they pass objects to each other. */
export interface Memory {
  /** For a copy that was made to render a child again: what the app has in its place without `verify`. */
  readonly originals: WeakMap<object, object>;
  /** By its original: what React was last given in the place of an element or of children, and when. */
  readonly shown: WeakMap<object, { copy: object; time: number }>;
  /** What objects held when they were new. A child may sort an array, and use may fill a private cache. */
  readonly snapshots: WeakMap<object, Parts>;
  /** The last one for each object. */
  readonly renewals: WeakMap<object, Renewal>;
  /** By a prop's value: what makes each child under `memo` that has it render again. */
  readonly holders: WeakMap<object, Set<WeakRef<() => void>>>;
  /** The components that have rendered with an inspector. */
  readonly compiled: WeakSet<object>;
  /** Counts the renewals. */
  time: number;
  /** Whether a guard has been stale since a component last returned. */
  wasStale: boolean;
}

export function createMemory(): Memory {
  return {
    originals: new WeakMap(),
    shown: new WeakMap(),
    snapshots: new WeakMap(),
    renewals: new WeakMap(),
    holders: new WeakMap(),
    compiled: new WeakSet(),
    time: 0,
    wasStale: false,
  };
}

export function originalOf<Value>(value: Value, { originals }: Memory): Value {
  return isObject(value) ? ((originals.get(value) as Value | undefined) ?? value) : value;
}

/** Notes that the source would have made each of these anew. */
export function renew(objects: readonly object[], owner: string | null, memory: Memory): void {
  const renewal = { time: ++memory.time, owner };
  for (const object of objects) {
    memory.renewals.set(object, renewal);
    const holders = memory.holders.get(object);
    holders?.forEach((holder) => holder.deref()?.());
    holders?.clear();
  }
}

export function isRenewedAfter(time: number, value: unknown, { renewals }: Memory): boolean {
  return (renewals.get(value as object)?.time ?? 0) > time;
}

/**
 * Notes what these values hold, down to the objects that have been noted before.
 *
 * @param inputs If given, the values are a guard's. Then neither these nor instances are looked into.
 */
export function takeSnapshots(
  values: readonly unknown[],
  { snapshots }: Memory,
  inputs?: readonly unknown[],
): void {
  const pending = values.filter(isObject);
  for (let index = 0, left = MAX_PARTS; index < pending.length && left > 0; index++) {
    const object = pending[index]!;
    if (inputs?.includes(object) || snapshots.has(object)) continue;
    try {
      if (inputs !== undefined && !isContainer(object)) continue;
      // Nothing changes an element or its props.
      const isFixed = isElement(object);
      const parts = isFixed ? Object.values(object.props as object) : partsOf(object);
      if (!isFixed) snapshots.set(object, parts);
      left -= 1 + parts.length / 2;
      for (const part of parts) if (isObject(part)) pending.push(part);
    } catch {
      // A proxy may refuse to be looked into.
    }
  }
}
