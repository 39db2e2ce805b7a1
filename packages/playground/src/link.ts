import lz from "lz-string";
import * as v from "valibot";
import { exampleOf, examples } from "./examples.js";
import { FILE_NAME, MAX_FILES, numbered } from "./files.js";

export const TABS = ["Output", "Preview", "IR", "Graph", "Settings"] as const;

/** Compressed text can grow with the square of its length, so a link has a limit. */
const MAX_LINK_LENGTH = 200_000;

const index = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);

const fileSchema = v.object({
  name: v.pipe(v.string(), v.regex(FILE_NAME)),
  source: v.pipe(
    v.string(),
    // The editor counts a line break as one character, and shows no byte order mark.
    v.transform((text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")),
  ),
});

const stateSchema = v.pipe(
  v.object({
    /** The preview renders the first. */
    files: v.pipe(
      v.array(fileSchema),
      v.maxLength(MAX_FILES),
      v.check((files) => new Set(files.map(({ name }) => name)).size === files.length),
      v.transform((files) => numbered(files)),
    ),
    /** Which file is open. */
    fileIndex: index,
    options: v.optional(v.record(v.string(), v.unknown()), {}),
    passesOff: v.optional(v.array(v.string()), []),
    tab: v.optional(v.picklist(TABS), "Output"),
    /** Which function and pass the IR and the graph show. */
    functionIndex: index,
    pass: v.optional(v.string(), ""),
  }),
  v.check(({ files, fileIndex }) => fileIndex < files.length),
);

/** All that a link holds. */
export type State = v.InferOutput<typeof stateSchema>;

export interface Visit {
  readonly state: State;
  /** Why the link could not be read. */
  readonly notice: string | null;
}

/** Throws if the text holds no state. */
export function parseState(json: string): State {
  const { source, filename: name = "App.tsx", ...others } = JSON.parse(json);
  if (source === undefined) return v.parse(stateSchema, others);
  // A link of release 1.0 has one `source`, and leaves `sharedRuntime` out if it is off.
  const options = { sharedRuntime: false, ...others.options };
  return v.parse(stateSchema, { ...others, files: [{ name, source }], options });
}

/** The URL's fragment, without `#`, or null if the state is too large for one. */
export function writeLink(state: State): string | null {
  const fragment = lz.compressToEncodedURIComponent(JSON.stringify(state));
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

/** Options can put names into the output, so an example that has any but switches is not ours. */
export function isPlainExample({ files, options }: State): boolean {
  return (
    exampleOf(files) !== undefined &&
    Object.values(options).every((value) => typeof value === "boolean")
  );
}

function firstVisit(notice: string | null): Visit {
  return { state: v.parse(stateSchema, { files: examples[0]!.files }), notice };
}

export function readLink(fragment: string): Visit {
  if (fragment === "") return firstVisit(null);
  if (fragment.length > MAX_LINK_LENGTH) return firstVisit("This link is too long to open.");
  try {
    return { state: parseState(lz.decompressFromEncodedURIComponent(fragment)), notice: null };
  } catch {
    return firstVisit("This link is damaged or cut short, so the first example is shown.");
  }
}
