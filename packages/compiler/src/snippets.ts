import { parse } from "@babel/parser";
import type { Statement } from "@babel/types";

/** A build adds the same few imports and helpers to every file, so each is parsed once. */
const trees = new Map<string, string>();

/** With a position, added code would be mapped to, and counted as, the user's first lines. */
function withoutPositions(key: string, value: unknown): unknown {
  return key === "start" || key === "end" || key === "loc" ? undefined : value;
}

/** New nodes for ready-made text. */
export function parseSnippet(text: string): Statement[] {
  let tree = trees.get(text);
  if (tree === undefined) {
    const { body } = parse(text, { sourceType: "module", attachComment: false }).program;
    trees.set(text, (tree = JSON.stringify(body, withoutPositions)));
  }
  return JSON.parse(tree) as Statement[];
}
