// Looks into values without running their getters.

export type Fields = Record<string, unknown>;

/** The most parts that one comparison, or one snapshot, looks at. */
export const MAX_PARTS = 20_000;

/** Stands for the result of code that has thrown. */
export const THROWN: unique symbol = Symbol();

const ELEMENT = Symbol.for("react.transitional.element");
const ELEMENT_BEFORE_19 = Symbol.for("react.element");

/** An object's keys, each followed by its value. */
export type Parts = readonly unknown[];

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** A getter stands for its value. */
export function read(object: object, key: string): unknown {
  const found = Object.getOwnPropertyDescriptor(object, key);
  return found?.get ?? found?.value;
}

/** Whether it is an array or was written as `{}`, in any realm. */
export function isPlain(object: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(object);
  return prototype === null || Object.getPrototypeOf(prototype) === null || Array.isArray(object);
}

export function isElement(object: object): boolean {
  const mark = read(object, "$$typeof");
  return mark === ELEMENT || mark === ELEMENT_BEFORE_19;
}

/** Whether it is nothing but its parts. */
export function isContainer(object: object): boolean {
  return isPlain(object) || /^(Map|Set|.+Array)$/.test(classOf(object));
}

export function classOf(object: object): string {
  return (Object.getPrototypeOf(object) as object | null)?.constructor?.name ?? "Object";
}

function tagOf(object: object): string {
  return Object.prototype.toString.call(object).slice("[object ".length, -1);
}

/** The text of a built-in that keeps its contents out of sight, or null for any other object. */
export function builtInText(object: object): string | null {
  const tag = tagOf(object);
  if (tag === "Date") return String((object as Date).toJSON());
  if (/^(RegExp|URL|URLSearchParams|Error|Number|String|Boolean|Intl\.Locale)$/.test(tag))
    return String(object);
  const { resolvedOptions } = tag.startsWith("Intl.") ? (object as Fields) : ({} as Fields);
  return typeof resolvedOptions === "function"
    ? JSON.stringify(resolvedOptions.call(object))
    : null;
}

export function partsOf(object: object): Parts {
  const parts: unknown[] = [];
  if (Array.isArray(object) || ArrayBuffer.isView(object)) {
    const items = object as ArrayLike<unknown>;
    parts.push("length", items.length);
    for (let index = 0; index < Math.min(items.length, MAX_PARTS); index++)
      parts.push(index, items[index]);
    return parts;
  }
  if (!isPlain(object)) {
    // A node of the page leads to all of React's tree.
    if ("nodeType" in object) return parts;
    if (/^(Map|Set)$/.test(tagOf(object))) {
      const collection = object as Set<unknown>;
      parts.push("size", collection.size);
      for (const entry of collection)
        if (parts.push(parts.length / 2 - 1, entry) > MAX_PARTS) break;
      return parts;
    }
  }
  if (isElement(object)) {
    const { type, key, props } = object as Fields;
    return ["type", type, "key", key, "props", props];
  }
  for (const key of Object.keys(object))
    if (parts.push(key, read(object, key)) > 2 * MAX_PARTS) break;
  return parts;
}
