import { Pruned } from "@rote/hir";
import { runPasses } from "@rote/testkit";
import { expect, test } from "vitest";
import { fateAfter } from "./check.js";

test.each([
  ["a plain allocation can have a guard", "return [a];", "[a]", "live"],
  ["so can one under a condition", "if (b) return [a];", "[a]", "live"],
  ["one in a loop cannot", "for (const x of a) if (x) return [x];", "[x]", "Loop"],
  [
    "the run around the loop can",
    "const x = []; for (const y of a) x.push(y); return x;",
    "run of x",
    "live",
  ],
  [
    "a run around a hook that reads it cannot",
    "const x = []; useState(x.length); x.push(a); return x;",
    "run of x",
    "Hook",
  ],
  ["a volatile value cannot", "return [Math.random()];", "[Math.random()]", "Volatile"],
  [
    "a run around a volatile value cannot",
    "const x = []; x.push(Math.random()); return x;",
    "run of x",
    "Volatile",
  ],
  ["a steady part of a volatile value can", "return [Math.random(), [a]];", "[a]", "live"],
])("%s", (_name, body, scope, expected) => {
  expect(fateAfter("flattenScopes", body, scope)).toBe(expected);
});

test("nothing has a guard on the server", () => {
  const source = "function useIt(a) { useThing(); return [a]; }";
  const unit = runPasses(source, "flattenScopes", { options: { outputMode: "ssr" } });
  const reasons = unit.get("scopes").scopes.map((scope) => unit.get("pruning").reasonOf(scope));
  expect(reasons).toEqual([Pruned.NoCache]);
});
