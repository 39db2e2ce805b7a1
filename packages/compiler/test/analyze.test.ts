import { analyze, definePass, definePipeline } from "@rote/compiler";
import { lowerFunction } from "@rote/lower";
import { expect, test } from "vitest";
import { CARD } from "../../babel-adapter/test/support.js";

test("gives each function's unit, with the facts of the given passes alone", () => {
  const pipeline = definePipeline([lowerFunction]);
  const units = analyze(`${CARD} const twice = (n) => n * 2;`, { pipeline });
  expect(units.map(({ target }) => target.name)).toEqual(["Card", "twice"]);
  expect(units.map(({ facts }) => [facts.has("hir"), facts.has("ssa")])).toEqual([
    [true, false],
    [true, false],
  ]);
});

test("throws if a pass does", () => {
  const broken = definePass({ name: "broken", run: (unit) => void unit.get("types") });
  expect(() => analyze(CARD, { pipeline: definePipeline([broken]) })).toThrow(/"broken".*"types"/);
});
