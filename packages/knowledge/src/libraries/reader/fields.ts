// Takes values out of a description, which may be anything. `place` names each in an error.

export type Fields = Readonly<Record<string, unknown>>;

export function fail(place: string, expected: string): never {
  throw new Error(`\`${place}\` must be ${expected}`);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function fieldsOf(value: unknown, place: string): Fields {
  if (typeof value !== "object" || value === null || Array.isArray(value)) fail(place, "an object");
  return value as Fields;
}

export function itemsOf(value: unknown, place: string): readonly unknown[] {
  if (isAbsent(value)) return [];
  return Array.isArray(value) ? value : fail(place, "an array");
}

export function flagOf(value: unknown, place: string): boolean {
  if (isAbsent(value)) return false;
  return typeof value === "boolean" ? value : fail(place, "true or false");
}

export function reasonOf(value: unknown, place: string): string | null {
  if (isAbsent(value)) return null;
  return typeof value === "string" ? value : fail(place, "a string that gives the reason");
}

export function failAmong(names: readonly string[], place: string): never {
  return fail(place, `one of ${names.map((name) => `"${name}"`).join(", ")}`);
}

export function oneOf<T>(table: Readonly<Record<string, T>>, value: unknown, place: string): T {
  if (typeof value === "string" && Object.hasOwn(table, value)) return table[value]!;
  return failAmong(Object.keys(table), place);
}
