import { mayHoldReact } from "@rote/compiler";
import { expect, test } from "vitest";

test.each([
  ["<a / >", true],
  ["<>a</>", true],
  ["React.useId()", true],
  ["'use memo'", true],
  ["component A() {}", true],
  ["export const user = a < b ? list<T>() : used;", false],
])("mayHoldReact(%j)", (source, expected) => expect(mayHoldReact(source)).toBe(expected));
