import { expect, test } from "vitest";
import { changingProgram, pureProgram, SPELLINGS } from "../src/changes/program.js";
import { assertCached, assertFresh } from "../src/project/index.js";

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const [CHANGING, PURE] = [range(40), range(15)];

/** Seeds that are expected to fail. `known-faults.test.ts` has small programs like them. */
const KNOWN_WRONG = [21, 33];

for (const seed of CHANGING) {
  const { traits, spellings } = changingProgram(seed);
  const check = KNOWN_WRONG.includes(seed) ? test.fails : test;
  check(`seed ${seed} behaves as its source in each spelling: ${traits.join(", ")}`, async () => {
    const traces = [];
    for (const spelling of SPELLINGS) traces.push((await assertFresh(spellings[spelling])).source);
    for (const trace of traces) expect(trace).toEqual(traces[0]);
  });
}

for (const seed of PURE) {
  const { traits, spellings } = pureProgram(seed);
  test(`pure seed ${seed} stays cached in each spelling: ${traits.join(", ")}`, async () => {
    for (const spelling of SPELLINGS) await assertCached(spellings[spelling]);
  });
}

test("those seeds cover each home, each reader and each kind of import", () => {
  const programs = CHANGING.map(changingProgram);
  const text = programs
    .flatMap(({ traits, spellings }) => [...traits, ...Object.values(spellings.all)])
    .join("\n");
  const wanted = [
    "kept in module|kept in state|kept in context|kept in ref|kept in variable|kept in prop",
    "read in owner|read in list item|read in hook|read in child|read in grandchild",
    'new Map(|class |closure|export * from|export * as|import * as|as default|from "./app"',
  ].join("|");
  expect(wanted.split("|").filter((part) => !text.includes(part))).toEqual([]);
});
