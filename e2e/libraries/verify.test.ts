import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { App, packed } from "../support/app.js";
import { ONE_HOUR } from "../support/suite.js";

const VITEST = "node_modules/.bin/vitest run controller/list form/use --maxWorkers=1 --retry=0";

test("ra-core's tests end alike under verify, which is silent", { timeout: ONE_HOUR }, async () => {
  const app = await new App("ra-core", "suite").install(packed("rote-compiler"));
  const source = join(app.root, "node_modules/ra-core/src");
  cpSync(source, join(app.root, "ra-core"), { recursive: true });
  // A few tests fail either way, so the output counts and the exit code does not.
  const outputOf = (line) => app.run(line, { SETUP: "compiled" }).catch(({ message }) => message);
  const plain = await outputOf(VITEST.replace("node_modules/.bin/", ""));
  const verified = await outputOf(`rote verify -- ${VITEST}`);
  const line = (output, label) => new RegExp(`^ +${label} .*`, "m").exec(output)[0];
  console.log(`compiled:${line(plain, "Duration")}\nverified:${line(verified, "Duration")}`);
  expect(line(verified, "Tests")).toBe(line(plain, "Tests"));
  expect(verified).toMatch(/No stale value\. \d{3,} functions/);
});
