import * as v from "valibot";
import { compareText } from "../files/paths.js";

const moduleSchema = v.looseObject({ properties: v.record(v.string(), v.unknown()) });

const findingSchema = v.object({
  kind: v.literal("finding"),
  file: v.nullable(v.string()),
  line: v.number(),
  column: v.number(),
  owner: v.nullable(v.string()),
  code: v.string(),
  path: v.string(),
  cached: v.string(),
  fresh: v.string(),
  cause: v.string(),
  fix: v.string(),
  descriptions: v.nullable(v.record(v.string(), moduleSchema)),
});

const lineSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("kind", [
    findingSchema,
    v.object({ kind: v.picklist(["ran", "checked"]), id: v.string() }),
  ]),
);

export type Finding = v.InferOutput<typeof findingSchema>;
export type ModuleDescription = v.InferOutput<typeof moduleSchema>;

/** What compiled code has told of one run. */
export interface Observations {
  /** One for each place, in the order of files and lines. */
  readonly findings: readonly Finding[];
  /** How many functions with a cache ran, and how many of those had a hit to check. */
  readonly ran: number;
  readonly checked: number;
}

export function observationsIn(lines: readonly string[]): Observations {
  const byPlace = new Map<string, Finding>();
  const counts = { ran: 0, checked: 0 };
  for (const line of lines) {
    const { success, output: entry } = v.safeParse(lineSchema, line);
    if (!success) continue;
    if (entry.kind !== "finding") counts[entry.kind]++;
    else byPlace.set([entry.file, entry.line, entry.column, entry.cause].join(":"), entry);
  }
  const findings = [...byPlace.values()].sort(
    (a, b) => compareText(a.file ?? "", b.file ?? "") || a.line - b.line || a.column - b.column,
  );
  return { findings, ...counts };
}
