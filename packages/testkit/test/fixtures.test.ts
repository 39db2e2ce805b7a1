import { expect, test } from "vitest";
import { checkFixture } from "../src/fixtures/check.js";
import { loadFixtures, orphanedSnapshots } from "../src/fixtures/fixture.js";

test.each(loadFixtures().map((fixture) => [fixture.name, fixture]))(
  "%s",
  async (_name, fixture) => {
    expect((await checkFixture(fixture)).join("\n")).toBe("");
  },
);

test("every snapshot has a fixture", () => {
  expect(orphanedSnapshots()).toEqual([]);
});
