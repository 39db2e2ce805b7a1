import { SourceMap } from "node:module";
import { transformSync } from "@babel/core";
import plugin, { transform } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { canonical, isFlow } from "../src/evaluate.js";
import { loadFixtures } from "../src/fixtures/fixture.js";

const fixtures = loadFixtures().filter(({ name }) => !isFlow(name));
const output = ({ source, name, options }, folder = "", text = source) =>
  transform(text, { ...options, filename: folder + name }).code;

test("no fixture's output depends on its path", () => {
  for (const fixture of fixtures) {
    expect(output(fixture, "/home/zoë/app/")).toBe(output(fixture, "C:\\work\\"));
  }
});

test("a byte order mark and CRLF change no fixture's program", () => {
  for (const fixture of fixtures.filter(({ name }) => !name.includes("multiline"))) {
    const saved = `\uFEFF${fixture.source.replaceAll("\n", "\r\n")}`;
    const [odd, clean] = [output(fixture, "", saved), output(fixture)];
    expect(canonical(odd, fixture.name), fixture.name).toBe(canonical(clean, fixture.name));
  }
});

describe.each([
  ["text", (source) => transform(source, { sourceMaps: true, filename: "hook.js" })],
  [
    "babel",
    (source) => transformSync(source, { configFile: false, sourceMaps: true, plugins: [plugin] }),
  ],
])("on the %s route, an error maps to its own line and column", (_route, build) => {
  test.each([
    ["an expression", "return { é: a, failed: [a.b, new Failure(a)] };"],
    ["a lifted operand", "return { a, failed: new Failure(a) ? 1 : 2 };"],
    ["a run", "const all = [];\n  all.push(a);\n  all.push(new Failure(all));\n  return all;"],
    ["a manual memo", "return useMemo(() => [a,\n    new Failure(a)], [a]);"],
    ["an outlined callback", "return a.filter(() =>\n    new Failure());"],
  ])("in %s", (_name, body) => {
    const source = `import { useMemo } from "react";\nfunction useIt(a) {\n  "use memo";\n  ${body}\n}`;
    const { code, map } = build(source);
    // The imports are blanked, so that every position stays as it is.
    const script = code.replace(/^import .*/gm, "");
    const run = new Function("useMemo$", "_c", "Failure", `${script}\nuseIt([1]);`).bind(
      null,
      (make) => make(),
    );
    let frame;
    function Failure() {
      frame = new Error().stack.split("\n")[2];
    }
    run(() => [], Failure);

    const [line, column] = /(\d+):(\d+)\)?$/.exec(frame).slice(1).map(Number);
    // `new Function` puts two lines in front of the body.
    const { originalLine, originalColumn } = new SourceMap(map).findEntry(line - 3, column - 1);
    expect(code).toMatch(/= (_own\(|_keep\()?_c\b/);
    expect(source.split("\n")[originalLine].slice(originalColumn)).toMatch(/^new Failure/);
  });
});
