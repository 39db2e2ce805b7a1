import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compile, firstDifference, render } from "../src/index.js";
import { withPreamble } from "../src/random/preamble.js";
import { everyChange, PROP_TYPES } from "../src/random/scenario.js";

const FOLDER = new URL("bodies/", import.meta.url);

/** A line is the body of a component, or a module that declares `App`. ⏎ stands for a line break. */
function programOf(line) {
  const code = line.replaceAll("⏎", "\n");
  const all = Object.keys(PROP_TYPES);
  const used = all.filter((name) => new RegExp(`\\b${name}\\b`).test(code));
  const module = /\bApp\b/.test(code) ? code : `function App({ ${all} }) { ${code} }`;
  return withPreamble(module + everyChange(used));
}

describe.each(readdirSync(FOLDER))("%s", (file) => {
  const lines = readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n");
  const routes = file === "syntax.txt" ? ["text", "babel"] : ["text"];

  test.for(lines)("%s", async (line) => {
    const source = programOf(line);
    const expected = await render(source);
    expect(expected.lines.join()).not.toContain("threw ReferenceError");
    for (const route of routes) {
      const { code, units, diagnostics } = compile(source, { route });
      // A wrong signature can also show as a false report, whose containment hides it.
      if (file === "builtins.txt" && !line.includes("Changed")) expect(diagnostics).toEqual([]);
      expect(units.map(({ skipped }) => skipped)).not.toContain(true);
      expect(firstDifference(expected, await render(code))).toBeNull();
    }
  });
});
