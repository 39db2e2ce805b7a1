import { describeModule } from "@rote/knowledge";
import { expect, test } from "vitest";
import { read, samples } from "../../../test/samples/pages.js";
import { KNOWN_MODULES } from "../src/libraries/known-libraries.js";
import { NAMED_TYPES } from "../src/libraries/reader/named-types.js";

const PAGE = "docs/libraries.md";

test("the page names each known package and each named type", () => {
  const packages = Object.keys(KNOWN_MODULES).map((source) => /^(@[^/]+\/)?[^/]+/.exec(source)![0]);
  const types = Object.keys(NAMED_TYPES).map((name) => `"${name}"`);
  const page = read(PAGE);
  expect([...packages, ...types].filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

test("the page's descriptions are valid", () => {
  const blocks = samples(PAGE, "json").map((text) => JSON.parse(text));
  const modules = Object.assign(
    {},
    ...blocks.map((json) => json.environment?.moduleTypeProvider ?? json),
  );
  const provider = (source: string): unknown => modules[source];
  expect(Object.keys(modules)).toContain("cash-kit");
  expect(Object.keys(modules).filter((source) => !describeModule(source, provider))).toEqual([]);
});
