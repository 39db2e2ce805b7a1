import { cpSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { expect } from "vitest";
import { App, packed } from "./app.js";

export const ONE_HOUR = 3_600_000;

async function passingTests(app, LIBRARY, SETUP) {
  // A few tests fail either way, so the report counts and the exit code does not.
  await app
    .run(`vitest run --reporter json --outputFile ${SETUP}.json`, { LIBRARY, SETUP })
    .catch(() => {});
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

/**
 * Runs the tests that a package ships in `src`, in this folder of e2e/apps, twice: on the source as
 * written, and compiled with default options. More than `floor` must pass as written.
 */
export async function expectNoTestLost({ folder, library, floor }) {
  const app = await new App(folder, "suite").install(packed("rote-compiler"));
  const name = basename(library);
  cpSync(join(app.root, "node_modules", library, "src"), join(app.root, name), { recursive: true });
  const setups = ["uncompiled", "compiled"];
  const [before, after] = await Promise.all(setups.map((setup) => passingTests(app, name, setup)));
  expect(before.length).toBeGreaterThan(floor);
  expect(before).toContainEqual(expect.stringMatching(/^probe\.spec\.js/));
  expect(before.filter((test) => !after.includes(test))).toEqual([]);
}
