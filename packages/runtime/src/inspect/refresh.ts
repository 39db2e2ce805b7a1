import { isRenewedAfter, originalOf, type Memory } from "./memory.js";
import { isElement, isObject, type Fields } from "./values.js";

const MAX_DEPTH = 200;

/** Elements are frozen in development, and have properties that a spread loses. */
function withProps(element: Fields, props: Fields): Fields {
  const copy: Fields = { ...element, props };
  for (const key of Object.getOwnPropertyNames(element))
    if (!(key in copy))
      Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(element, key)!);
  return copy;
}

/** The objects in an element that holds only literals and other elements. */
export function objectsIn(element: object): object[] {
  const objects = [element];
  for (const object of objects) {
    const parts = isElement(object) ? [(object as Fields).props] : Object.values(object);
    for (const part of parts) if (isObject(part)) objects.push(part);
  }
  return objects;
}

/**
 * React skips a child whose element is the same, and then the child's guards check nothing. This gives
 * what a component returns, with a copy of each element that the source would have made anew.
 *
 * Copies are made on the way to React, and never cached, so hooks get what they get without `verify`.
 * Only a component that makes none itself, such as a package's, finds some among its `children`.
 */
export function withNewElements(node: unknown, memory: Memory, depth = 0): unknown {
  if (!isObject(node) || depth > MAX_DEPTH) return node;
  if (!Array.isArray(node) && !isElement(node)) return node;
  const { originals, shown, compiled, time } = memory;
  const original = originalOf(node, memory);
  const last = shown.get(original);
  let copy: object = original;
  if (Array.isArray(original)) {
    const items = original.map((item) => withNewElements(item, memory, depth + 1));
    const hasItems = (list: unknown[]): boolean =>
      list.length === items.length && list.every((item, index) => Object.is(item, items[index]));
    if (hasItems(original)) return original;
    if (last !== undefined && hasItems(last.copy as unknown[])) return last.copy;
    copy = items;
  } else {
    const isNew = last !== undefined && isRenewedAfter(last.time, original, memory);
    if (last !== undefined && !isNew) return last.copy;
    const { type, props } = original as { type: Fields; props: Fields };
    const children = compiled.has(type)
      ? props.children
      : withNewElements(props.children, memory, depth + 1);
    const isSame = Object.is(children, props.children);
    // A host element has nothing of its own to check.
    if (!isSame || (isNew && typeof type !== "string")) {
      const next = isSame ? { ...props } : { ...props, children };
      originals.set(next, originalOf(props, memory));
      copy = withProps(original, next);
    }
  }
  if (copy !== original) originals.set(copy, original);
  if (last === undefined) shown.set(original, { copy, time });
  else [last.copy, last.time] = [copy, time];
  return copy;
}
