import { definePass, Flag, HookKind, type Frame } from "@rote/hir";
import { memoResultUnused, memoReturnsNothing } from "../catalogue/index.js";

function returnsNothing({ returns, fallsThrough, suspends }: Frame): boolean {
  if (suspends || (returns.length === 0 && !fallsThrough)) return false;
  return returns.every(({ node }) => node.type === "ReturnStatement" && !node.argument);
}

/** Reports a `useMemo` that can only be there for a side effect. */
export const validateNoVoidUseMemo = definePass({
  name: "validateNoVoidUseMemo",
  requires: ["types", "dependencyLists"],
  enabled: ({ environment }) => environment.validateNoVoidUseMemo,
  run(unit) {
    for (const { call, callback } of unit.get("dependencyLists")) {
      if (unit.get("types").hookOf(call) !== HookKind.Memo) continue;
      if (callback !== null && returnsNothing(callback)) {
        unit.report(memoReturnsNothing, callback.node, undefined);
      } else if (call.has(Flag.Unused)) unit.report(memoResultUnused, call.node, undefined);
    }
  },
});
