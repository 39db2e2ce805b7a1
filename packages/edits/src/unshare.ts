import type { Node } from "@babel/types";
import { isNode, NOT_CHILDREN, walk } from "./syntax.js";

/**
 * Gives each place in a tree a node of its own, and returns whether that took a copy. An edit belongs
 * to a node, and a plugin may have put one in several places, as styled-jsx does with a style's values.
 *
 * Cost: O(nodes).
 */
export function unshareNodes(root: Node): boolean {
  const seen = new Set<object>();
  let hasCopies = false;
  const own = <Part>(part: Part): Part => {
    const isList = Array.isArray(part);
    if (!(isList || isNode(part)) || seen.size < seen.add(part).size) return part;
    hasCopies = true;
    return isList ? ([...part] as Part) : { ...part };
  };
  walk(root, (node) => {
    const fields = node as unknown as Record<string, unknown>;
    for (const key in fields) {
      if (typeof fields[key] !== "object" || NOT_CHILDREN.has(key)) continue;
      const child = (fields[key] = own(fields[key]));
      if (Array.isArray(child)) child.forEach((item, index) => (child[index] = own(item)));
    }
  });
  return hasCopies;
}
