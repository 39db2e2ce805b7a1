import * as v from "valibot";
import { UsageError } from "../errors.js";
import { fileUsageError } from "../failure.js";
import { checkShape, parseJson } from "../files/json.js";
import { compareText, inspect } from "../files/paths.js";
import { readText } from "../files/text.js";
import { writeWhole } from "../files/write.js";

const VERSION = 1;

/** For each file, how many problems of each kind are accepted. */
export type Baseline = Map<string, Map<string, number>>;

const AN_OBJECT = "must be an object";
const A_COUNT = "must be a whole number above 0";

const HEADER = v.looseObject(
  {
    version: v.literal(
      VERSION,
      ({ received }) => `is ${received}, but this Rote reads baselines of version ${VERSION}`,
    ),
  },
  "is missing, so this is not a baseline",
);

const BODY = v.object(
  {
    files: v.record(
      v.string(),
      v.record(
        v.string(),
        v.pipe(v.number(A_COUNT), v.integer(A_COUNT), v.minValue(1, A_COUNT)),
        AN_OBJECT,
      ),
      AN_OBJECT,
    ),
  },
  "is missing, so this is not a baseline",
);

/** Reads a baseline. One that is about to be written may be absent or empty, but not something else. */
export function readBaseline(path: string, isUpdate: boolean): Baseline {
  const size = inspect(path)?.size;
  if (isUpdate && !size) return new Map();
  if (size === undefined) {
    throw new UsageError(`${path}: no such baseline. Add --update-baseline to create it.`);
  }
  try {
    const contents = parseJson(readText(path));
    checkShape(HEADER, contents);
    const files = Object.entries(checkShape(BODY, contents).files);
    return new Map(files.map(([file, counts]) => [file, new Map(Object.entries(counts))]));
  } catch (error) {
    throw fileUsageError(path, error, "To start a new baseline, delete it or name another file.");
  }
}

/** Sorted, with one line per entry, so that a change shows as the lines that changed. */
export function writeBaseline(path: string, baseline: Baseline): void {
  const files = sorted(baseline, (counts) => sorted(counts, (count) => count));
  try {
    writeWhole(path, `${JSON.stringify({ version: VERSION, files }, null, 2)}\n`);
  } catch (error) {
    throw fileUsageError(path, error);
  }
}

function sorted<Value>(map: Map<string, Value>, convert: (value: Value) => unknown): object {
  const entries = [...map].sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, value]) => [key, convert(value)]));
}
