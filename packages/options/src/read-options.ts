import { closest, distance } from "fastest-levenshtein";
import { safeParse, type GenericSchema } from "valibot";

/** An option has a value that it does not accept. */
export class OptionError extends Error {
  override name = "OptionError";
}

export interface OptionType {
  readonly schema: GenericSchema;
  /** Completes "It must be …". */
  readonly accepts: string;
}

export interface OptionTable {
  /** What a key is written after in messages. */
  readonly prefix: string;
  readonly types: Readonly<Record<string, OptionType>>;
  /** Keys that are accepted and have no effect here. */
  readonly ignored: readonly string[];
  /** The full names of the options at other levels, for suggestions. */
  readonly elsewhere: () => readonly string[];
}

/** A build resolves its options for every file, and should warn once. */
const warned = new Set<string>();

function show(value: unknown): string {
  if (typeof value === "function") return "a function";
  try {
    const text = value instanceof RegExp ? String(value) : (JSON.stringify(value) ?? String(value));
    return text.length > 80 ? `${text.slice(0, 80)}…` : text;
  } catch {
    return String(value);
  }
}

function warnOfUnknown(key: string, { prefix, types, elsewhere }: OptionTable): void {
  if (warned.has(prefix + key)) return;
  warned.add(prefix + key);
  const paths = [...Object.keys(types).map((name) => prefix + name), ...elsewhere()];
  const names = paths.map((path) => path.slice(path.indexOf(".") + 1).toLowerCase());
  const nearest = closest(key.toLowerCase(), names);
  const hint =
    distance(key.toLowerCase(), nearest) <= Math.max(2, key.length / 3)
      ? `Did you mean \`${paths[names.indexOf(nearest)]}\`?`
      : `The options are: ${Object.keys(types).join(", ")}.`;
  console.warn(`Rote ignores the unknown option \`${prefix}${key}\`. ${hint}`);
}

/** Checks the options that are given, and no others, so that the usual few cost little. */
export function readOptions<Resolved extends object>(
  given: unknown,
  table: OptionTable,
  defaults: Resolved,
): { -readonly [Key in keyof Resolved]: Resolved[Key] } {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    const what =
      table.prefix === "" ? "The options" : `The option \`${table.prefix.slice(0, -1)}\``;
    throw new OptionError(`${what} must be an object, not ${show(given)}.`);
  }
  const resolved = { ...defaults };
  for (const [key, value] of Object.entries(given)) {
    if (value == null) continue;
    if (!Object.hasOwn(table.types, key)) {
      if (!table.ignored.includes(key)) warnOfUnknown(key, table);
      continue;
    }
    const { schema, accepts } = table.types[key]!;
    const { success, output } = safeParse(schema, value);
    if (!success) {
      throw new OptionError(
        `The option \`${table.prefix}${key}\` must be ${accepts}, not ${show(value)}.`,
      );
    }
    resolved[key as keyof Resolved] = output as Resolved[keyof Resolved];
  }
  return resolved;
}
