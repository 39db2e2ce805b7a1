import { expect, test } from "vitest";
import { code, Edits } from "../src/index.js";

test("a second edit of a node wraps the first", () => {
  const edits = new Edits();
  const node = code.identifier("a");
  edits.replace(node, (current) => code.unary("-", current));
  edits.replace(node, (current) => code.unary("!", current));
  expect(edits.replacements.get(node)).toEqual(
    code.unary("!", code.unary("-", code.original(node))),
  );
});
