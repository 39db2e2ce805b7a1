import {
  builtInText,
  classOf,
  isElement,
  isObject,
  isPlain,
  partsOf,
  read,
  THROWN,
} from "./values.js";

const LONGEST = 200;
const MOST_PARTS = 8;

function nameOf(value: unknown): string {
  if (typeof value === "string") return value;
  const name = read(Object(value), "displayName") ?? read(Object(value), "name");
  return typeof name === "string" ? name : "";
}

function describe(value: unknown, depth: number): string {
  if (value === THROWN) return "(it throws)";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return depth > 0 ? nameOf(value) || "() => …" : String(value);
  if (!isObject(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (isElement(value)) return `<${nameOf(value.type)} …>`;
  const text = isPlain(value) ? null : builtInText(value);
  if (text !== null) return `${classOf(value)}(${text})`;
  const parts = partsOf(value);
  const isList = parts[0] === "length" || parts[0] === "size";
  const shown: string[] = [];
  for (let index = isList ? 2 : 0; index < parts.length; index += 2) {
    if (depth > 1 || shown.length === MOST_PARTS) {
      shown.push("…");
      break;
    }
    shown.push((isList ? "" : `${String(parts[index])}: `) + describe(parts[index + 1], depth + 1));
  }
  const prefix = isPlain(value) ? "" : `${classOf(value)} `;
  return prefix + (isList ? `[${shown.join(", ")}]` : `{ ${shown.join(", ")} }`);
}

function textOf(value: unknown): string {
  try {
    return describe(value, 0).replace(/\s*\n\s*/g, " ");
  } catch {
    return "(an object that cannot be read)";
  }
}

/** Two values, on one short line each. Long ones are cut around the place where they part. */
export function showBoth(cached: unknown, fresh: unknown): [string, string] {
  const [left, right] = [textOf(cached), textOf(fresh)];
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  const start = same < LONGEST || left === right ? 0 : same - LONGEST / 2;
  const cut = (text: string): string =>
    (start > 0 ? "…" : "") +
    text.slice(start, start + LONGEST) +
    (text.length > start + LONGEST ? "…" : "");
  return [cut(left), cut(right)];
}
