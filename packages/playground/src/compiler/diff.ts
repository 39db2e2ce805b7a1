import { diffLines } from "diff";

/** Both versions in one text, with the numbers (from 1) of the lines that only one has. */
export interface Diff {
  readonly text: string;
  readonly added: readonly number[];
  readonly removed: readonly number[];
}

/** Past this many changed lines a diff is slow, and tells no more than the new text. */
const MAX_EDITS = 2000;

export function diff(before: string, after: string): Diff {
  const changes = diffLines(before, after, { maxEditLength: MAX_EDITS });
  const added: number[] = [];
  const removed: number[] = [];
  let line = 1;
  for (const change of changes ?? []) {
    const marked = change.added ? added : change.removed ? removed : [];
    for (let left = change.count; left > 0; left--) marked.push(line++);
  }
  return { text: changes?.map(({ value }) => value).join("") ?? after, added, removed };
}
