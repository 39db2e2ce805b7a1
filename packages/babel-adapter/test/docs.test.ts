import { readFileSync } from "node:fs";
import * as parser from "@babel/parser";
import * as adapter from "@rote/babel-adapter";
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
};

test.each(["docs/api.md", "packages/babel-adapter/README.md", "packages/program/README.md"])(
  "the example in %s prints what it says",
  (path) => {
    const blocks = [...read(path).matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);
    const example = blocks.find((block) => block.includes("console.log"));
    const printed = [];
    evaluate(toScript(example, "example.js"), modules, (...values) =>
      printed.push(values.join(" ")),
    );
    expect(printed).toEqual([/console\.log.* \/\/ (.*)/.exec(example)[1]]);
  },
);

test("docs/options.md names every option", () => {
  const { environment, ...options } = adapter.resolveOptions();
  const text = read("docs/options.md");
  const names = Object.keys({ ...options, ...environment });
  expect(names.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});
