import { definePass } from "@rote/hir";
import { isHookName } from "@rote/knowledge";
import { Describer } from "./describe.js";
import { findMemoTables } from "./memo-tables.js";

/**
 * Sums up a function for its callers: what it does with its arguments, what else it reads and
 * changes, and what it returns. A variable is summarised as a function that returns its first value.
 *
 * Needs: origins, invocations and mutable ranges. Leaves the function unchanged.
 * Cost: O(instructions) for each function that is a part of the result.
 */
export const summarise = definePass({
  name: "summarise",
  requires: [
    "hir",
    "uses",
    "types",
    "closures",
    "origins",
    "invocations",
    "ranges",
    "dependencyLists",
    "flows",
  ],
  provides: ["summary"],
  run(unit) {
    const { name } = unit.target;
    const describer = new Describer(unit, findMemoTables(unit), name === null || isHookName(name));
    const type = describer.ofFunction(unit.get("hir").root);
    return { summary: { type, outerWrites: type.signature!.conduct.outerWrites } };
  },
});
