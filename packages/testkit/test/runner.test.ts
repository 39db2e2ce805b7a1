import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { defaultPipeline } from "@rote/babel-adapter";
import { code, definePass, Op } from "@rote/hir";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkFixture } from "../src/fixtures/check.js";
import { loadFixtures, orphanedSnapshots } from "../src/fixtures/fixture.js";
import { compare, compile, firstDifference, render } from "../src/index.js";

const program = (body) => `import { pause, Show, steps } from "probes";
let kept = {};
function App({ n }) { ${body} }
export const scenario = { component: App, renders: steps({ n: 1 }, { n: 2 }, { n: 3 }, { n: 3 }) };
`;
const PLAIN = program('return <Show tally="shown" v={[pause(pause(n)), 1]} />;');

function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "rote-fixtures-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return folder;
}

describe("the fixture runner", () => {
  test("fails without a snapshot, and passes once it is saved", async () => {
    const [fixture] = loadFixtures(folderWith({ "a.jsx": PLAIN }));
    expect(await checkFixture(fixture)).toEqual([expect.stringContaining("has no snapshot")]);
    expect(await checkFixture(fixture, true)).toEqual([]);
    expect(await checkFixture(fixture)).toEqual([]);
  });

  test("finds a stale snapshot and an orphaned one", async () => {
    const folder = folderWith({ "a.jsx": PLAIN, "a.jsx.snap": "old", "b.jsx.snap": "old" });
    expect(await checkFixture(loadFixtures(folder)[0])).toEqual([
      expect.stringContaining("differs"),
    ]);
    expect(orphanedSnapshots(folder)).toEqual([path.join(folder, "b.jsx.snap")]);
  });

  test.each([
    ["keeps: absent", "lacks absent"],
    ["drops: <Show", "still matches"],
    ["slots: App 0", "App has"],
    ["tally: shown 1", '"shown" ran 2 times'],
    ["reports: Refs", "should report [Refs]"],
    ["skips: App", "should skip [App]"],
  ])("checks `%s`, and then saves nothing", async (line, problem) => {
    const [fixture] = loadFixtures(folderWith({ "a.jsx": `// ${line}\n${PLAIN}` }));
    expect(await checkFixture(fixture, true)).toEqual([expect.stringContaining(problem)]);
    expect(existsSync(fixture.snapshotFile)).toBe(false);
  });
});

describe("the comparison", () => {
  const before = (run) =>
    defaultPipeline.insertBefore("generateCode", definePass({ name: "faulty", run })).passes;

  test("catches a pass that changes a value", async () => {
    const passes = before((unit) => {
      const { node } = unit
        .get("hir")
        .instructions.find(({ op, constant }) => op === Op.Constant && constant === 1);
      unit.edits.replace(node, () => code.literal(2));
    });
    expect(await compare(PLAIN, { passes })).toContain(
      "compiled: render 0: <span>{tally:'shown',v:[1,2]}",
    );
  });

  test("names the pass that breaks the graph", () => {
    const passes = before((unit) => unit.get("hir").blocks[0].successors.pop());
    expect(() => compile(PLAIN, { passes })).toThrow(/^In faulty: .*invalid/);
  });

  // Each cache is right in plain mode, and has the fault that its mode is meant to bring out.
  test.each([
    ["throw", "if (kept.n !== n) { kept.n = n; kept.v = [pause(pause(n)), 1]; }"],
    ["suspend", "if (kept.n !== n) { kept.n = n; kept.v = [pause(pause(n)), 1]; }"],
    ["discard", "if (!(kept.n >= n)) kept = { n, v: [n, 1] };"],
    ["strict", "kept = { n, v: [n, kept.n === n && n < 3 ? 0 : 1] };"],
    ["hydrate", "kept = { n, v: [n, kept.n === n && n < 3 ? 0 : 1] };"],
  ])("%s mode catches a faulty cache", async (mode, cache) => {
    const faulty = program(`${cache} return <Show tally="shown" v={kept.v} />;`);
    const differs = async (each) =>
      firstDifference(await render(PLAIN, { mode: each }), await render(faulty, { mode: each })) !==
      null;
    expect([await differs("plain"), await differs(mode)]).toEqual([false, true]);
  });
});
