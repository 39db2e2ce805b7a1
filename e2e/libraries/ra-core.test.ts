// Runs ra-core's own test suite twice: on its source as written, and compiled with default options.
import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { App, packed } from "../support/app.js";

const ONE_HOUR = 3_600_000;

async function passingTests(app, SETUP) {
  // A few tests fail either way, so the report counts and the exit code does not.
  await app.run(`vitest run --reporter json --outputFile ${SETUP}.json`, { SETUP }).catch(() => {});
  const { testResults, numTotalTests } = JSON.parse(app.read(`${SETUP}.json`));
  const passing = testResults.flatMap(({ name, assertionResults }) =>
    assertionResults
      .map(
        ({ status, fullName }, index) =>
          status === "passed" && `${relative(app.root, name)} #${index + 1}: ${fullName}`,
      )
      .filter(Boolean),
  );
  console.log(`${SETUP}: ${passing.length} of ${numTotalTests} tests pass`);
  return passing;
}

test("ra-core loses no passing test when it is compiled", { timeout: ONE_HOUR }, async () => {
  const app = await new App("ra-core").install(packed("rote-compiler"));
  cpSync(join(app.root, "node_modules/ra-core/src"), join(app.root, "ra-core"), {
    recursive: true,
  });
  const setups = ["uncompiled", "compiled"];
  const [before, after] = await Promise.all(setups.map((setup) => passingTests(app, setup)));
  expect(before.length).toBeGreaterThan(1200);
  expect(before.filter((name) => !after.includes(name))).toEqual([]);
});
