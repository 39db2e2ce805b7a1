import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "@babel/core";
import { transform } from "@rote/babel-adapter";
import { render } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { chart } from "../src/browser/chart.js";
import { SCENARIOS } from "../src/browser/scenarios.js";
import { countingWork } from "../src/count-work.js";
import { checkPerArity, inlineComparisons, rewriteGuards, withChecks } from "../src/guard-forms.js";
import { board } from "../src/inputs/cards.js";
import { shapes } from "../src/inputs/shapes.js";
import { fillIn, growth, ratio } from "../src/report.js";
import { interleave, median } from "../src/sampling.js";
import { V8Log } from "../src/v8-log.js";

describe("the inputs compile in full, with no diagnostic", () => {
  const apps = new URL("../apps/", import.meta.url);
  test.each([
    ...readdirSync(apps)
      .filter((name) => name !== "harness.jsx")
      .map((name) => [name, readFileSync(new URL(name, apps), "utf8")]),
    ...Object.entries(shapes).map(([name, shape]) => [name, shape(4)]),
    ["board", board(3)],
  ])("%s", (_name, source) => {
    const { changed, diagnostics } = transform(source, { filename: "App.jsx" });
    expect({ changed, diagnostics }).toEqual({ changed: true, diagnostics: [] });
  });
});

test("each app has scenarios", () => {
  const files = ["harness", ...Object.keys(SCENARIOS)].map((name) => `${name}.jsx`);
  expect(readdirSync(new URL("../apps/", import.meta.url)).sort()).toEqual(files.sort());
});

test.each([
  ["inline comparisons", inlineComparisons, "!=="],
  ["a check per arity", checkPerArity, "_miss1("],
])("guards rewritten as %s cache the same values", async (_name, form, mark) => {
  const source = `import { Show, steps } from "probes";
    function A({ a, b, rows }) {
      const list = [];
      list.push(b);
      const cells = [];
      for (const row of rows) cells.push(<Show key={row} tally="cell" row={row} />);
      return <p><Show tally="a" a={{ a }} /><Show tally="b" list={list} /><Show tally="none" />{cells}
        {rows.map((row) => <Show key={row} tally="row" row={row} />)}</p>;
    }
    export const scenario = {
      component: A,
      renders: steps({ a: 1, b: 1, rows: [1] }, { a: 2 }, { b: 2 }, {}, { rows: [1, 2] }),
    };`;
  const { code } = transform(source, { sharedRuntime: true });
  const rewritten = withChecks(rewriteGuards(code, form), "inline");
  expect(rewritten).toContain(mark);
  expect(await render(rewritten)).toEqual(await render(code));
});

test("work is allocations and calls, without hooks and guards", () => {
  const { code } = transformSync(
    "useX(); _slotFor(_hold()); tally(); const t = _each(); t(); Math.abs([{}].length);",
    {
      plugins: [countingWork],
    },
  );
  let work = 0;
  const skipped = ["useX", "_slotFor", "_hold", "_each", "tally"];
  new Function("countWork", ...skipped, code)(() => work++, ...skipped.map(() => () => Boolean));
  expect(work).toBe(3);
});

test("V8's log is read for one script", () => {
  const log = new V8Log("/a.cjs", "// ../lower/src/a.ts\nnode.type;\nnode.name;");
  log.add("LoadIC,0x1,5,2,6,P,N,0x2,type,,");
  log.add("LoadIC,0x1,5,3,6,1,P,0x2,name,,");
  log.add("LoadIC,0x1,5,3,6,P,N,0x2,elsewhere,,");
  log.add("code-deopt,1,2,0x1,-1,9,deopt-eager,</a.cjs:3:1>,wrong map");
  log.add("code-deopt,1,2,0x1,-1,9,deopt-eager,</b.cjs:3:1>,wrong map");
  const site = { line: 2, column: 6, key: "type" };
  expect([...log.megamorphic.values()]).toEqual([site]);
  expect(log.deoptimisations).toEqual([{ line: 3, reason: "wrong map" }]);
  expect(log.fileAt(2)).toBe("lower/src/a.ts");
  const ranges = [
    { startOffset: 0, endOffset: 42, count: 1 },
    { startOffset: 21, endOffset: 31, count: 7 },
  ];
  expect(log.runsOf(site, ranges)).toBe(7);
});

test("subjects take turns at going first", async () => {
  let clock = 0;
  expect(await interleave(["a", "b"], 2, () => clock++)).toEqual([
    [0, 3],
    [1, 2],
  ]);
});

test("figures", () => {
  expect([median([10, 1, 2]), median([4, 1, 2, 10])]).toEqual([2, 3]);
  expect([ratio(1, 2), ratio(1, 40), ratio(43, 1)]).toEqual(["0.50×", "0.025×", "43×"]);
  expect([growth(5, 4), growth(3, 4)]).toEqual(["+25.0%", "-25.0%"]);
});

test("a section is replaced in its place", () => {
  const page = "a\n<!-- x -->\nold\n<!-- /x -->\nb";
  expect(fillIn(page, "x", "$&")).toBe("a\n<!-- x -->\n\n$&\n\n<!-- /x -->\nb");
  expect(() => fillIn(page, "y", "")).toThrow('no place marked "y"');
});

test("a chart scales each group to its longest bar, and keeps names as text", () => {
  const svg = chart("", ["a", "b"], [{ name: "<i>", values: [4, 1] }]);
  expect(svg).toMatch(/&lt;i>[^]*width="440"[^]*width="110"/);
});
