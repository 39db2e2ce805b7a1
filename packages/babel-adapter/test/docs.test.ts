import { existsSync, readFileSync } from "node:fs";
import * as parser from "@babel/parser";
import * as adapter from "@rote/babel-adapter";
import * as passes from "@rote/compiler/passes";
import * as hir from "@rote/hir";
import * as program from "@rote/program";
import { evaluate, toScript } from "@rote/testkit";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

const modules = {
  "@babel/parser": parser,
  "@rote/babel-adapter": adapter,
  "@rote/hir": hir,
  "@rote/program": program,
  "rote-compiler": adapter,
  "rote-compiler/hir": hir,
  "rote-compiler/passes": passes,
};

test.each(["docs/api.md", "packages/babel-adapter/README.md", "packages/program/README.md"])(
  "the examples in %s print what they say",
  (path) => {
    const blocks = [...read(path).matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);
    const examples = blocks.filter((block) => block.includes("console.log"));
    expect(examples).not.toEqual([]);
    for (const example of examples) {
      const printed = [];
      evaluate(toScript(example, "example.js"), modules, (...values) =>
        printed.push(values.join(" ")),
      );
      expect(printed, example).toEqual([/console\.log.* \/\/ (.*)/.exec(example)[1]]);
    }
  },
);

test("docs/architecture.md names every fact that a default pass provides", () => {
  const text = read("docs/architecture.md");
  const facts = adapter.defaultPipeline.passes.flatMap(({ provides }) => provides);
  expect(facts.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});

test("each path in docs/contributing.md exists", () => {
  const paths = [...read("docs/contributing.md").matchAll(/`(packages\/[^`]+)`/g)];
  const exists = (path) => existsSync(new URL(`../../../${path}`, import.meta.url));
  expect(paths.map((match) => match[1]).filter((path) => !exists(path))).toEqual([]);
});

test("docs/options.md names every option", () => {
  const { environment, ...options } = adapter.resolveOptions();
  const text = read("docs/options.md");
  const names = Object.keys({ ...options, ...environment });
  expect(names.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});
