import { defaultPipeline, transform } from "@rote/babel-adapter";
import { definePass, Op } from "@rote/hir";
import { expect, test } from "vitest";
import plugin from "../src/index.js";
import { HOSTS, JSX, linterFor } from "./lint.js";

const SOURCE = `function Pet() {
  return <p><img alt="a cat" /><input disabled /></p>;
}`;
const MESSAGES = ['alt is "a cat"', "disabled is true"];

function pipelineFor(category) {
  const entry = {
    code: "attribute",
    category,
    severity: "warning",
    message: String,
    why: "Why.",
    fix: "Fix.",
  };
  const rule = definePass({
    name: "listAttributes",
    requires: ["hir"],
    run(unit) {
      for (const { op, key, constant, node } of unit.get("hir").instructions)
        if (op === Op.Constant) unit.report(entry, node, `${key} is ${JSON.stringify(constant)}`);
    },
  });
  return defaultPipeline.insertAfter("lowerFunction", rule);
}

test("a user's category reaches the caller of transform and the logger", () => {
  const events = [];
  const logger = { logEvent: (_filename, event) => events.push(event) };
  const pipeline = pipelineFor("Accessibility");
  const { diagnostics } = transform(SOURCE, { filename: "a.jsx", pipeline, logger });
  expect(diagnostics).toMatchObject(
    MESSAGES.map((message) => ({ category: "Accessibility", message })),
  );
  expect(events.flatMap(({ detail }) => detail ?? [])).toMatchObject(
    MESSAGES.map((reason) => ({ category: "Accessibility", reason })),
  );
});

test.each(HOSTS)(
  "ESLint $major reports each of a user's diagnostics under one rule",
  ({ Linter }) => {
    for (const [category, ruleId] of [
      ["Accessibility", "rote/custom"],
      ["constructor", "rote/custom"],
      ["Purity", "rote/purity"],
    ]) {
      const config = { settings: { rote: { pipeline: pipelineFor(category) } } };
      const expected = MESSAGES.map((text) => ({ ruleId, line: 2, message: `${text}. Why. Fix.` }));
      const recommended = [JSX, plugin.configs.recommended, config];
      expect(new Linter().verify(SOURCE, recommended, "a.jsx")).toMatchObject(expected);
      expect(linterFor(Linter)(SOURCE, Object.keys(plugin.rules), { config })).toMatchObject(
        expected,
      );
    }
  },
);

test.each(HOSTS)("ESLint $major takes the later of two configs' pipelines whole", ({ Linter }) => {
  const configs = [pipelineFor("Purity"), defaultPipeline.remove("foldConstants")].map(
    (pipeline) => ({ settings: { rote: { pipeline } } }),
  );
  expect(
    new Linter().verify(SOURCE, [JSX, plugin.configs.recommended, ...configs], "a.jsx"),
  ).toEqual([]);
});
