import { expect, test } from "vitest";
import { fateAfter } from "./check.js";

const inRun = (value, pushed) =>
  `const x = []; const y = ${value}; x.push(${pushed}); return { x, y };`;

test.each([
  ["a guard with its run's inputs goes", inRun("[a]", "a"), "[a]", ["on a", "Merged"]],
  ["a guard in a run without inputs goes", inRun("[1]", "2"), "[1]", ["on nothing", "Merged"]],
  ["a guard with fewer inputs stays", inRun("[a]", "b"), "[a]", ["on a", "on a"]],
  ["a guard with a longer path stays", inRun("[a.p]", "a"), "[a.p]", ["on a.p", "on a.p"]],
  ["the run itself stays", inRun("[a]", "a"), "run of x, y", ["on a", "on a"]],
  [
    "a neighbour with the same inputs stays",
    "const x = [a], y = { a }; useThing(x, y);",
    "{ a }",
    ["on a", "on a"],
  ],
])("%s", (_name, body, scope, beforeAndAfter) => {
  const fates = ["inferDependencies", "mergeScopes"].map((last) => fateAfter(last, body, scope));
  expect(fates).toEqual(beforeAndAfter);
});
