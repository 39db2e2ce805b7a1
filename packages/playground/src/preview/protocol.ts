// What the page and the frame of one side say to each other.
import * as v from "valibot";

/** A file as CommonJS, without JSX or types. */
export interface Module {
  readonly name: string;
  readonly code: string;
  /** Those of a source map that leads to the visitor's text. */
  readonly mappings: string;
}

/** The name under which a module finds its `Probes`. */
export const PROBES = "__probes";

/** The first message to a frame is its modules, with a port to the page and one to the other side. */
export type Order = "ping" | "blur";

const missSchema = v.object({
  code: v.string(),
  place: v.string(),
  misses: v.number(),
  hits: v.number(),
  causes: v.array(v.string()),
});

/** A guard that has missed, and the inputs that made it. */
export type Miss = v.InferOutput<typeof missSchema>;

/** The visitor's code can send these too, so the page checks them. */
export const newsSchema = v.variant("kind", [
  v.object({ kind: v.literal("alive") }),
  v.object({ kind: v.literal("renders"), counts: v.array(v.tuple([v.string(), v.number()])) }),
  v.object({ kind: v.literal("misses"), misses: v.array(missSchema) }),
  v.object({ kind: v.literal("problem"), text: v.string() }),
]);

export type News = v.InferOutput<typeof newsSchema>;
