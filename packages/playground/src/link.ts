import lz from "lz-string";
import * as v from "valibot";
import { examples } from "./examples.js";

export const TABS = ["Output", "Preview", "IR", "Graph", "Settings"] as const;
export const FILENAMES = ["App.tsx", "App.jsx"] as const;

/** Compressed text can grow with the square of its length, so a link has a limit. */
const MAX_LINK_LENGTH = 200_000;

const stateSchema = v.object({
  source: v.pipe(
    v.string(),
    // The editor counts a line break as one character, and shows no byte order mark.
    v.transform((text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")),
  ),
  filename: v.optional(v.picklist(FILENAMES), "App.tsx"),
  options: v.optional(v.record(v.string(), v.unknown()), {}),
  passesOff: v.optional(v.array(v.string()), []),
  tab: v.optional(v.picklist(TABS), "Output"),
  /** Which function and pass the IR and the graph show. */
  functionIndex: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  pass: v.optional(v.string(), ""),
});

/** All that a link holds. */
export type State = v.InferOutput<typeof stateSchema>;

export interface Visit {
  readonly state: State;
  /** Whether the code may run without the visitor's word. */
  readonly trusted: boolean;
  /** Why the link could not be read. */
  readonly notice: string | null;
}

/** The URL's fragment, without `#`, or null if the state is too large for one. */
export function writeLink(state: State): string | null {
  const fragment = lz.compressToEncodedURIComponent(JSON.stringify(state));
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

/** Options can put names into the output, so an example that has any is no longer ours. */
export function isPlainExample({ source, options }: State): boolean {
  return examples.some((example) => example.source === source) && Object.keys(options).length === 0;
}

function firstVisit(notice: string | null): Visit {
  return { state: v.parse(stateSchema, { source: examples[0]!.source }), trusted: true, notice };
}

export function readLink(fragment: string): Visit {
  if (fragment === "") return firstVisit(null);
  if (fragment.length > MAX_LINK_LENGTH) return firstVisit("This link is too long to open.");
  try {
    const state = v.parse(stateSchema, JSON.parse(lz.decompressFromEncodedURIComponent(fragment)));
    return { state, trusted: isPlainExample(state), notice: null };
  } catch {
    return firstVisit("This link is damaged or cut short, so the first example is shown.");
  }
}
