import type { Quote, Site, Table } from "./table.js";

export interface ProfilePlace {
  readonly file: string | null;
  readonly line: number;
  readonly column: number;
}

export interface InputProfile {
  readonly name: string;
  /** In how many of the guard's misses it had changed. */
  readonly changes: number;
  /** Where its last value was made, if compiled code made it; or else where the function gets it. */
  readonly from: ProfilePlace;
  /** The above in words, such as "`columns`, new in each render at Table.tsx:14". */
  readonly text: string;
}

export interface GuardProfile extends ProfilePlace {
  readonly function: string | null;
  readonly code: string;
  /** The first render of an instance is neither a hit nor a miss. */
  readonly hits: number;
  readonly misses: number;
  /** Those that have changed, the most often first. */
  readonly inputs: readonly InputProfile[];
}

/** What `roteProfile()` gives under the option `profile`. */
export interface Profile {
  readonly version: 1;
  /** Those that miss most come first. */
  readonly guards: readonly GuardProfile[];
}

interface Change {
  count: number;
  isObject: boolean;
  from: ProfilePlace;
}

interface Tally {
  hits: number;
  misses: number;
  /** By the input's name, since a guard may compare one in two ways. */
  readonly changes: Map<string, Change>;
}

export interface Profiler {
  /** Notes where an object comes from, unless that is known. */
  made(value: unknown, table: Table, place: Quote): void;
  /** Counts a render after the first. `changed` has the indexes of the inputs that have. */
  count(table: Table, site: Site, changed: readonly number[], inputs: readonly unknown[]): void;
  read(): Profile;
  reset(): void;
}

export function shortPlace({ file, line }: ProfilePlace): string {
  return `${file?.replace(/.*[\\/]/, "") ?? "line "}${file === null ? "" : ":"}${line}`;
}

function placeOf({ file }: Table, { line, column }: Quote): ProfilePlace {
  return { file, line, column };
}

function profileOf(table: Table, site: Site, { hits, misses, changes }: Tally): GuardProfile {
  const renders = hits + misses;
  const inputs = Array.from(changes, ([name, { count, isObject, from }]): InputProfile => {
    const when = count === renders ? "each render" : `${count} of ${renders} renders`;
    const text = `\`${name}\`, ${isObject ? "new" : "changed"} in ${when} at ${shortPlace(from)}`;
    return { name, changes: count, from, text };
  }).sort((a, b) => b.changes - a.changes);
  return { ...placeOf(table, site), function: table.name, code: site.code, hits, misses, inputs };
}

export function createProfiler(): Profiler {
  const tallies = new Map<Table, Map<Site, Tally>>();
  const origins = new WeakMap<object, ProfilePlace>();

  function talliesOf(table: Table): Map<Site, Tally> {
    if (!tallies.has(table)) {
      // An edit to a file ends the counts of its old text.
      for (const old of tallies.keys())
        if (old.file === table.file && old.version !== table.version) tallies.delete(old);
      tallies.set(table, new Map());
    }
    return tallies.get(table)!;
  }

  return {
    made(value, table, place): void {
      if (Object(value) === value && !origins.has(value as object))
        origins.set(value as object, placeOf(table, place));
    },

    count(table, site, changed, inputs): void {
      const sites = talliesOf(table);
      if (!sites.has(site)) sites.set(site, { hits: 0, misses: 0, changes: new Map() });
      const tally = sites.get(site)!;
      if (changed.length === 0) return void tally.hits++;
      tally.misses++;
      const counted = new Set<string>();
      for (const index of changed) {
        const [input, value] = [site.inputs[index]!, inputs[index]];
        if (counted.size === counted.add(input.code).size) continue;
        tally.changes.set(input.code, {
          count: (tally.changes.get(input.code)?.count ?? 0) + 1,
          // An item's guard compares a symbol in the place of an object that it cannot look into.
          isObject: Object(value) === value || typeof value === "symbol",
          from: origins.get(value as object) ?? placeOf(table, input),
        });
      }
    },

    read(): Profile {
      const guards = Array.from(tallies).flatMap(([table, sites]) =>
        Array.from(sites, ([site, tally]) => profileOf(table, site, tally)),
      );
      return { version: 1, guards: guards.sort((a, b) => b.misses - a.misses || a.hits - b.hits) };
    },

    reset: () => tallies.clear(),
  };
}
