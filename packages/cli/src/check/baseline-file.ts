import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { FileError, parseJson, readText } from "@rote/babel-adapter";
import * as v from "valibot";
import { UsageError } from "../errors.js";
import { fileUsageError } from "../failure.js";
import { compareText, inspect } from "../files/paths.js";
import { writeWhole } from "../files/write.js";
import type { Share } from "./caching.js";

const VERSION = 1;

/** Entries by name, for each file. */
export type Table<Entry> = Map<string, Map<string, Entry>>;

export interface Baseline {
  /** How many problems of each kind are accepted. */
  readonly problems: Table<number>;
  /** What each function caches, or null if that is not tracked. */
  readonly caching: Table<Share> | null;
}

const AN_OBJECT = "must be an object";
const A_COUNT = "must be a whole number above 0";
const A_SHARE = 'must be like "4 of 6"';

const HEADER = v.looseObject(
  {
    version: v.literal(
      VERSION,
      ({ received }) => `is ${received}, but this Rote reads baselines of version ${VERSION}`,
    ),
  },
  "is missing, so this is not a baseline",
);

const COUNT = v.pipe(v.number(A_COUNT), v.integer(A_COUNT), v.minValue(1, A_COUNT));
const SHARE = v.pipe(v.string(A_SHARE), v.regex(/^\d+ of \d+$/, A_SHARE));

type Stored<Value> = Record<string, Record<string, Value>>;

function byFile<Value>(entry: v.GenericSchema<Value>): v.GenericSchema<Stored<Value>> {
  return v.record(v.string(), v.record(v.string(), entry, AN_OBJECT), AN_OBJECT);
}

const BODY = v.object(
  { files: byFile(COUNT), caching: v.optional(byFile(SHARE)) },
  "is missing, so this is not a baseline",
);

function toTable<Value, Entry>(
  stored: Stored<Value>,
  convert: (value: Value) => Entry,
): Table<Entry> {
  return new Map(
    Object.entries(stored).map(([file, entries]) => [
      file,
      new Map(Object.entries(entries).map(([name, value]) => [name, convert(value)])),
    ]),
  );
}

function toShare(text: string): Share {
  const [cached, values] = text.split(" of ").map(Number);
  return { cached: cached!, values: values! };
}

/** Reads a baseline. One that is about to be written may be absent or empty, but not something else. */
export function readBaseline(path: string, isUpdate: boolean): Baseline {
  const size = inspect(path)?.size;
  if (isUpdate && !size) return { problems: new Map(), caching: null };
  if (size === undefined) {
    throw new UsageError(`${path}: no such baseline. Add --update-baseline to create it.`);
  }
  try {
    const contents = parseJson(readText(path));
    checkShape(HEADER, contents);
    const { files, caching } = checkShape(BODY, contents);
    return {
      problems: toTable(files, Number),
      caching: caching ? toTable(caching, toShare) : null,
    };
  } catch (error) {
    throw fileUsageError(path, error, "To start a new baseline, delete it or name another file.");
  }
}

/** A lock that a killed run has left is taken over after ten seconds, so these outlast that. */
const RETRIES = { retries: 100, minTimeout: 20, maxTimeout: 300 };

/** Reads, changes and writes a baseline under a lock, so that runs at one time keep each other's entries. */
export async function updateBaseline(
  path: string,
  change: (old: Baseline) => Baseline,
): Promise<Baseline> {
  const { lock } = (await import("proper-lockfile")).default;
  let release;
  try {
    mkdirSync(dirname(path), { recursive: true });
    release = await lock(path, { realpath: inspect(path) !== undefined, retries: RETRIES });
    const baseline = change(readBaseline(path, true));
    writeWhole(path, baselineText(baseline), { flush: true });
    return baseline;
  } catch (error) {
    throw error instanceof UsageError ? error : fileUsageError(path, error);
  } finally {
    await release?.();
  }
}

/** Checks a file's contents against a schema whose messages continue the name of a field. */
function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  contents: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, contents, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new FileError(`${field === null ? "The file" : `"${field}"`} ${issues[0].message}.`);
}

/** Sorted, with one line per entry, so that a change shows as the lines that changed. */
function baselineText(baseline: Baseline): string {
  const files = sorted(baseline.problems, (counts) => sorted(counts, Number));
  const shareText = ({ cached, values }: Share): string => `${cached} of ${values}`;
  const caching = baseline.caching && sorted(baseline.caching, (fns) => sorted(fns, shareText));
  return `${JSON.stringify({ version: VERSION, files, caching: caching ?? undefined }, null, 2)}\n`;
}

function sorted<Value>(map: Map<string, Value>, convert: (value: Value) => unknown): object {
  const entries = [...map].sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, value]) => [key, convert(value)]));
}
