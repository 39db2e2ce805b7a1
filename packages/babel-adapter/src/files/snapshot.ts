import { readFileSync, statSync, type Stats } from "node:fs";
import { MAX_SOURCE_LENGTH } from "@rote/compiler";

/** The coarsest clock that a file system has. Two writes within one tick get the same time. */
const TICK_MS = 2000;

/** A file as it was when it was read. */
export interface Snapshot {
  /** Null for a file that is missing, unreadable or huge. */
  readonly text: string | null;
  /** Null if the file was so new that a further write might not change this. */
  readonly stamp: string | null;
}

const MISSING: Snapshot = { text: null, stamp: null };

function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string | null {
  return Date.now() - ctimeMs < TICK_MS ? null : `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** Reads a file, unless it is surely as in the `last` snapshot. Never throws. */
export function takeSnapshot(file: string, last?: Snapshot): Snapshot {
  try {
    const stats = statSync(file);
    const stamp = stampOf(stats);
    if (stamp !== null && stamp === last?.stamp) return last;
    if (!stats.isFile() || stats.size > MAX_SOURCE_LENGTH) return { text: null, stamp };
    return { text: readFileSync(file, "utf8").replace(/^\uFEFF/, ""), stamp };
  } catch {
    return MISSING;
  }
}
