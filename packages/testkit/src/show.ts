import { isValidElement } from "react";

/** The engine's own messages quote code and variables, which differ once compiled. */
export function showError(error: unknown): string {
  if (error instanceof TypeError || error instanceof ReferenceError) return error.name;
  return error instanceof Error ? String(error) : show(error);
}

function showObject(value: object, ancestors: readonly object[]): string {
  if (ancestors.includes(value)) return "(cycle)";
  const inner = (item: unknown): string => show(item, [...ancestors, value]);
  if (value instanceof Error) return showError(value);
  if (value instanceof RegExp) return String(value);
  if (value instanceof Date) return `Date(${value.getTime()})`;
  if ("nodeName" in value) return `(${String(value.nodeName)})`;
  if (Array.isArray(value)) return `[${value.map(inner).join(",")}]`;
  if (value instanceof Map || value instanceof Set) return `(${[...value].map(inner).join(",")})`;
  if (isValidElement(value)) return `<${inner(value.type)} ${value.key} ${inner(value.props)}>`;
  const entries = Object.entries(value).map(([key, item]) => `${key}:${inner(item)}`);
  return `{${entries.join(",")}}`;
}

/** Any value as text that tells `-0`, `NaN` and `undefined` apart, and hides identity. */
export function show(value: unknown, ancestors: readonly object[] = []): string {
  if (typeof value === "object" && value !== null) return showObject(value, ancestors);
  if (typeof value === "function") return "fn";
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}
