import { definePass, table, Volatile } from "@rote/hir";
import { intrinsicVolatility } from "@rote/knowledge";
import { findReruns } from "./reruns.js";
import { Taint } from "./taint.js";
import { findVolatileSources } from "./volatile-sources.js";

/**
 * Finds the values that must be evaluated on every render, because they can change without React
 * knowing, and the code whose side effects must not be skipped. A volatile value takes the cache from
 * whatever holds it. One that only reruns is compared, and costs nothing while it stays the same.
 *
 * Needs: writes, ranges and dependency lists. Leaves the function unchanged.
 * Cost: O(instructions) for each round; a function with no volatile source takes none.
 */
export const inferVolatility = definePass({
  name: "inferVolatility",
  requires: [
    "hir",
    "uses",
    "types",
    "closures",
    "origins",
    "invocations",
    "effects",
    "writes",
    "ranges",
    "dependencyLists",
  ],
  provides: ["volatility", "reruns"],
  run(unit) {
    const { instructions } = unit.get("hir");

    const values = table(instructions.length, Volatile.No);
    let hasSource = findVolatileSources(unit, values);
    for (const instruction of instructions) {
      const reason = intrinsicVolatility(instruction, unit);
      if (reason === Volatile.No) continue;
      values[instruction.id] = reason;
      hasSource = true;
    }
    if (hasSource) new Taint(unit, values).spread();
    return { volatility: values, reruns: findReruns(unit, values) };
  },
});
