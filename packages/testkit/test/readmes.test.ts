import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";

const PACKAGES = `hir lower ssa optimize type-inference effects reactive-scopes codegen testkit
  edits pipeline guards knowledge options containment summaries compiler`;

const folder = mkdtempSync(path.join(tmpdir(), "rote-readmes-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(PACKAGES.split(/\s+/))("the examples in %s's README run", async (name) => {
  const readme = readFileSync(new URL(`../../${name}/README.md`, import.meta.url), "utf8");
  const examples = [...readme.matchAll(/^```js\n([^]*?)^```/gm)].map((match) => match[1]);
  expect(examples).not.toEqual([]);
  for (const [index, example] of examples.entries()) {
    expect(example).toContain("assert.");
    const file = path.join(folder, `${name}-${index}.js`);
    writeFileSync(file, example);
    await import(file);
  }
});
