import { expect, test } from "vitest";
import { findCulprits } from "../src/bisect/search.js";
import { hooks, suite } from "./suite.js";

const ITEMS = Array.from({ length: 500 }, (_, index) => index);

test("one among 500 takes at most 10 trials, wherever it is", async () => {
  for (const bad of ITEMS) {
    let trials = 0;
    const found = await findCulprits(ITEMS, async (chosen) => (trials++, chosen.includes(bad)));
    expect(found).toEqual([bad]);
    expect(trials).toBeLessThanOrEqual(10);
  }
});

test.each([
  ["all that fail only together", (has) => has(0) && has(250) && has(499), [0, 250, 499]],
  ["one of those that fail alone", (has) => has(7) || has(300), [7]],
  ["none if the failure does not come back", () => false, null],
])("finds %s", async (_name, fails, expected) => {
  const trial = async (chosen) => fails((item) => chosen.includes(item));
  expect(await findCulprits(ITEMS.slice(0, expected ? 500 : 20), trial)).toEqual(expected);
});

test("prints what is cached in the functions that it finds, and edits no file", () => {
  const source = hooks("n", "format(n)", "round(n)", "format(n)");
  const { under, read, list } = suite({ "a.cjs": source });
  const { status, stdout, stderr } = under("bisect", "test.cjs", "a.cjs", "2");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^Run 1: with nothing compiled … passes\nRun 2: with everything.*fails\n/);
  expect(stdout).toContain("Compiling these 2 functions together makes the command fail");
  expect(stdout.match(/^use\d.*\)/gm)).toEqual(["use1 (hook, a.cjs:5)", "use3 (hook, a.cjs:9)"]);
  expect(stdout).toContain("is cached until n changes");
  expect([list("."), read("a.cjs")]).toEqual([["a.cjs", "test.cjs"], source]);
});

test.each([
  [["test.cjs", "a.cjs", "0"], /fails with nothing compiled[^]*The suite ran/],
  [["test.cjs", "a.cjs"], /passes compiled/],
  [["--version"], /did not have Rote compile anything/],
])("refuses to search with node %j", (args, message) => {
  const { status, stderr } = suite({ "a.cjs": hooks("n") }).under("bisect", ...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
