import { originalOf, type Memory } from "./memory.js";
import {
  builtInText,
  classOf,
  isContainer,
  isObject,
  isPlain,
  MAX_PARTS,
  partsOf,
  read,
} from "./values.js";

/** Two values, or the parts that two others have under one key. */
export interface Pair {
  readonly cached: unknown;
  readonly fresh: unknown;
  readonly key?: unknown;
  readonly outer?: Pair;
}

export interface Comparison {
  /** The outermost parts that differ. */
  difference: Pair | null;
  /** Whether the fresh value has a function of its own, whose variables cannot be compared. */
  hasNewFunction: boolean;
  /** The objects and functions in the cached value that the fresh one has made anew. */
  readonly kept: object[];
}

/** Closures of one function are alike. Two components from one wrapper differ in their names. */
function areAlike(cached: object, fresh: object): boolean {
  const textOf = Function.prototype.toString;
  return (
    textOf.call(cached) === textOf.call(fresh) &&
    read(cached, "displayName") === read(fresh, "displayName")
  );
}

/**
 * Compares by structure, breadth first. What lies past `MAX_PARTS`, or cannot be looked into, counts
 * as equal. So does an instance of a class, unless there is a snapshot of it.
 */
export function compare(cachedValue: unknown, freshValue: unknown, memory: Memory): Comparison {
  const found: Comparison = { difference: null, hasNewFunction: false, kept: [] };
  if (Object.is(cachedValue, freshValue)) return found;
  const pending: Pair[] = [{ cached: cachedValue, fresh: freshValue }];
  const met = new Map<unknown, unknown>();
  let left = MAX_PARTS;

  /** Also queues their parts. */
  function match(pair: Pair): boolean {
    const { cached, fresh } = pair;
    if (typeof cached === "function" && typeof fresh === "function") {
      found.hasNewFunction = true;
      found.kept.push(cached);
      return areAlike(cached, fresh);
    }
    if (typeof cached === "symbol" && typeof fresh === "symbol")
      return cached.description === fresh.description;
    if (!isObject(cached) || !isObject(fresh)) return false;
    const isCopy = originalOf(cached, memory) === originalOf(fresh, memory);
    if (isCopy || met.get(cached) === fresh || left < 0) return true;
    met.set(cached, fresh);
    found.kept.push(cached);
    if (classOf(cached) !== classOf(fresh)) return false;
    const snapshot = memory.snapshots.get(cached);
    if (!isPlain(cached)) {
      const text = builtInText(cached);
      if (text !== null) return text === builtInText(fresh);
      if (snapshot === undefined && !isContainer(cached)) return true;
    }
    const [before, now] = [snapshot ?? partsOf(cached), partsOf(fresh)];
    // React fills a ref after the render.
    if (now.length === 2 && now[0] === "current" && now[1] === null) return true;
    if (before.length !== now.length) return false;
    left -= now.length / 2;
    for (let index = 0; index < now.length; index += 2) {
      const key = now[index];
      if (key !== before[index]) return false;
      if (!Object.is(before[index + 1], now[index + 1]))
        pending.push({ cached: before[index + 1], fresh: now[index + 1], key, outer: pair });
    }
    return true;
  }

  for (let index = 0; index < pending.length && found.difference === null; index++) {
    try {
      if (!match(pending[index]!)) found.difference = pending[index]!;
    } catch {
      // A proxy may refuse to be looked into.
    }
  }
  return found;
}

/** The way from the compared values to a pair, such as `.props.children[1]`. */
export function pathTo(pair: Pair): string {
  let path = "";
  for (let at = pair; at.outer !== undefined; at = at.outer)
    path = (typeof at.key === "number" ? `[${at.key}]` : `.${String(at.key)}`) + path;
  return path;
}
