import { originalOf, type Memory } from "./memory.js";
import { isElement, isObject, isPlain, read, type Fields } from "./values.js";

const MAX_DEPTH = 100;

/** A closure, a set or an instance: what it holds cannot be replaced. */
function isSealed(value: unknown): value is object {
  return typeof value === "function" || (isObject(value) && !isPlain(value));
}

/** Elements are frozen in development, and have properties that a spread would lose. */
function copyWith(object: object, changes: readonly [string, unknown][]): object {
  if (Array.isArray(object)) return Object.assign(object.slice(), Object.fromEntries(changes));
  const properties: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(object);
  for (const [key, value] of changes) properties[key] = { ...properties[key], value };
  return Object.create(Object.getPrototypeOf(object) as object | null, properties) as object;
}

/**
 * React skips a child whose element is the same, and then the child's guards check nothing. This
 * gives the cached value with a copy of each component's element that `fresh` has made anew. All
 * else keeps its identity, and guards take each copy for its original.
 *
 * @param hasNewCopy Whether `fresh` was made from a new copy. Its closures and instances are then
 * taken as well, since the cached ones would hold another object than the rest of the render does.
 */
export function withNewElements(
  cachedValue: unknown,
  freshValue: unknown,
  memory: Memory,
  hasNewCopy = false,
): unknown {
  const copies = new Map<object, object>();

  function visit(cached: unknown, fresh: unknown, depth: number, mustCopy = false): unknown {
    if (cached === fresh || depth > MAX_DEPTH) return cached;
    const original = originalOf(cached, memory) as object;
    if (hasNewCopy && isSealed(cached) && isSealed(fresh)) memory.originals.set(fresh, original);
    if (original === originalOf(fresh, memory)) return fresh;
    if (!isObject(cached)) return cached;
    if (copies.has(cached) || !isPlain(cached)) return copies.get(cached) ?? cached;
    copies.set(cached, cached);
    const type = isElement(cached) ? typeof cached.type : null;
    const isComponent = type === "function" || type === "object";
    const changes: [string, unknown][] = [];
    for (const key of type === null ? Object.keys(cached) : ["props"]) {
      const part = read(cached, key);
      if (!isObject(part) && !(hasNewCopy && isSealed(part))) continue;
      const twin = isObject(fresh) ? read(fresh, key) : undefined;
      // Only a shared element comes with no twin, and it holds nothing but literals.
      if (twin === undefined && freshValue !== undefined) continue;
      const next = visit(part, twin, depth + 1, isComponent);
      if (next !== part) changes.push([key, next]);
    }
    if (changes.length === 0 && !mustCopy) return cached;
    const copy = copyWith(cached, changes) as Fields;
    memory.originals.set(copy, original);
    copies.set(cached, copy);
    return copy;
  }

  try {
    return visit(cachedValue, freshValue, 0);
  } catch {
    // A proxy may refuse to be looked into.
    return cachedValue;
  }
}
