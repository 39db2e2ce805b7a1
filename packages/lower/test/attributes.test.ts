import { Op } from "@rote/hir";
import { runPasses } from "@rote/testkit";
import { expect, test } from "vitest";

/** The operands of an element, as "key=constant" or "key: opcode". */
function operandsOf(element) {
  const { instructions } = runPasses(`const A = (a) => ${element};`, "lowerFunction").get("hir");
  return instructions
    .findLast(({ op }) => op === Op.Jsx)
    .operands.map(({ key, op, constant }) =>
      op === Op.Constant ? `${key}=${JSON.stringify(constant)}` : `${key}: ${Op[op]}`,
    );
}

test.each([
  ["a string is a constant", '<img alt="a cat" />', ['alt="a cat"']],
  ["an empty string is there too", '<img alt="" />', ['alt=""']],
  ["braces make no difference", '<img alt={"a cat"} />', ['alt="a cat"']],
  ["an attribute without a value is true", "<input disabled />", ["disabled=true"]],
  ["an entity is decoded", '<p title="a &amp; b" />', ['title="a & b"']],
  ["a backslash is no escape", String.raw`<input pattern="\d" />`, [String.raw`pattern="\\d"`]],
  ["a namespace is part of the key", '<use xlink:href="#a" />', ['xlink:href="#a"']],
  [
    "the order is the source's",
    '<p id="x" title={a} lang="en" />',
    ['id="x"', "title: Load", 'lang="en"'],
  ],
  ["text between the tags is no operand", "<p>text</p>", []],
])("%s", (_name, element, expected) => expect(operandsOf(element)).toEqual(expected));
