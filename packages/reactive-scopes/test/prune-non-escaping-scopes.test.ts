import { expect, test } from "vitest";
import { fateAfter } from "./check.js";

test.each([
  ["a returned value stays", "return [a];", "[a]", "live"],
  ["a hook's argument stays", "useThing([a]);", "[a]", "live"],
  ["a returned element's prop stays", "const x = [a]; return <p x={x} />;", "[a]", "live"],
  [
    "what is pushed to a returned list stays",
    "const x = [a], y = []; y.push(x); return y;",
    "[a]",
    "live",
  ],
  ["what a returned closure reads stays", "const x = [a]; return () => x;", "[a]", "live"],
  ["a value that is only tested goes", "const x = [a]; return x ? b : null;", "[a]", "NonEscaping"],
  ["a value that is only compared goes", "const x = [a]; return x === b;", "[a]", "NonEscaping"],
  ["the left of && goes", "const x = [a]; return x && b;", "[a]", "NonEscaping"],
  ["the left of || stays", "const x = [a]; return x || b;", "[a]", "live"],
  [
    "a run that is only tested goes",
    "const x = []; x.push(a); return x ? b : null;",
    "run of x",
    "NonEscaping",
  ],
  [
    "a loop stays, though it gives a primitive",
    "let n = 0; for (const x of a) n += x; return n > 1;",
    "run of n",
    "live",
  ],
  [
    "a manual memo stays",
    "return useMemo(() => [a], [a]) ? b : null;",
    "useMemo(() => [a], [a])",
    "live",
  ],
  ["an earlier reason is kept", "return [Math.random()];", "[Math.random()]", "Volatile"],
])("%s", (_name, body, scope, expected) => {
  expect(fateAfter("pruneNonEscapingScopes", body, scope)).toBe(expected);
});
