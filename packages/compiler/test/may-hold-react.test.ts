import { mayHoldReact } from "@rote/compiler";
import { expect, test } from "vitest";

test.each([
  ["<a / >", true],
  ["<>a</>", true],
  ["React.useId()", true],
  ["'use memo'", true],
  ["export default () => use (Theme);", true],
  ['import { use as read } from "react";', true],
  ["'use strict'; reuse(a);", false],
  ["component A() {}", true],
  ["export const user = a < b ? list<T>() : used;", false],
])("mayHoldReact(%j)", (source, expected) => expect(mayHoldReact(source)).toBe(expected));
