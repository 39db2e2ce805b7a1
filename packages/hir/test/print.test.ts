import { compile, runPasses } from "@rote/testkit";
import { expect, test } from "vitest";
import { describeGraph, printUnit } from "../src/index.js";

test("prints frames, blocks, phis and edges", () => {
  const source = "function useSize(big) { let size = 1; if (big) size = 2; return () => size; }";
  expect(printUnit(runPasses(source, "findDominators"))).toMatchInlineSnapshot(`
    "fn0 useSize, other
      bb0: entry
        %0 = Param 0
        %1 = Store big (%0) declares
        %2 = Constant 1
        %3 = Store size (%2) declares
        %4 = Load big (%1)
        %5 = Branch if (%4)
        goto bb1 if true, bb2 if false
      bb1: from bb0, dominated by bb0
        %6 = Constant 2
        %7 = Store size (%6)
        %8 = Sequence (%6)
        goto bb2
      bb2: from bb0 bb1, dominated by bb0
        %15 = Phi size (bb0: %3, bb1: %7)
        %9 = Join
        %13 = Function fn1 (%10)
        %14 = Return (%13)
        goto bb7
      bb7: from bb2, dominated by bb2, exit

    fn1 made by %13
      bb3: entry
        %10 = Capture size (%15)
        %11 = Load size (%10)
        %12 = Return (%11)
        goto bb5
      bb5: from bb3, dominated by bb3, exit
    "
  `);
});

test("every fact shows in the print", () => {
  const source = `import { useMemo } from "react";
    function Rows({ rows, box }) {
      const gap = 2 * 2;
      const unused = 1;
      box.seen = Date.now();
      const names = [];
      names.push(rows.length, gap);
      const first = useMemo(() => rows[0], [rows]);
      return <ul title={names} id={first}>{rows.map((row) => <li key={row.id}>{row.name}</li>)}</ul>;
    }`;
  const [unit] = compile(source).units;
  const whole = printUnit(unit);
  // Phis and operands are in the graph itself, which the test above covers.
  const inGraph = ["hir", "ssa", "uses"];
  const hidden = [...unit.facts.keys()].filter((name) => {
    const facts = new Map(unit.facts);
    facts.delete(name);
    // A later fact's section may still ask for the one that it was derived from.
    const without = Object.assign(Object.create(unit), { facts, get: (fact) => unit.get(fact) });
    return !inGraph.includes(name) && printUnit(without) === whole;
  });
  expect(hidden).toEqual([]);
});

test("prints a user's own fact, even one with a cycle", () => {
  const unit = runPasses("function useOne() { return 1; }", "lowerFunction");
  const loop = {};
  loop.next = loop;
  const { instructions, root } = unit.get("hir");
  unit.set("mine", new Map([[instructions[0], { seenIn: new Set([root.entry]), weight: -0 }]]));
  unit.set("loop", loop);
  expect(printUnit(unit)).toContain("mine: { %0 => { seenIn: [bb0], weight: -0 } }");
  expect(printUnit(unit)).toContain("loop: { next: { next: { next: { next: … } } } }");
});

test("says why a function was left as written", () => {
  const unit = runPasses("function useCode(text) { return eval(text); }", "lowerFunction");
  expect(printUnit(unit)).toMatch(/^reported dynamic-scope: .*\n\nThe function is left as written/);
});

test("describes a loop as plain data", () => {
  const graph = describeGraph(
    runPasses("function useAll(a) { for (const b of a) b(); }", "enterSsa"),
  );
  expect(JSON.parse(JSON.stringify(graph))).toEqual(graph);
  expect(graph.edges.map(({ label }) => label).filter(Boolean)).toEqual(["item", "done"]);
  expect(graph.edges.filter(({ back }) => back)).toEqual([
    { from: 3, to: 1, label: "", back: true },
  ]);
  const ids = graph.blocks.map(({ id }) => id);
  expect(graph.edges.every(({ from, to }) => ids.includes(from) && ids.includes(to))).toBe(true);
});
