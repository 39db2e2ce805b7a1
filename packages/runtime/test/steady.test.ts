import { expect, test } from "vitest";
import { steady } from "../src/index.js";

const [a, b, c] = [{ id: 1 }, { id: 2 }, { id: 3 }];

/** One place in a component, from render to render. */
function place() {
  const cache = [];
  return (copy, source?) => steady(cache, 0, copy, source);
}

test.each([
  ["objects", [a, b]],
  ["primitives", [1, "a", null, undefined, NaN]],
  ["nothing", []],
])("a copy that holds the same %s gives way to the first", (_name, first) => {
  const at = place();
  expect(at(first)).toBe(first);
  expect(at([...first])).toBe(first);
  expect(at([...first])).toBe(first);
});

test.each([
  ["added", [a], [a, b]],
  ["removed", [a, b], [a]],
  ["moved", [a, b], [b, a]],
  ["replaced by an equal one", [a], [{ ...a }]],
  ["replaced by its negative zero", [0], [-0]],
  ["added that is undefined", [], [undefined]],
])("a copy with an item %s is taken, and then kept", (_name, first, second) => {
  const at = place();
  at(first);
  expect(at(second)).toBe(second);
  expect(at([...second])).toBe(second);
});

test("a copy that shrinks and grows again is new each time", () => {
  const at = place();
  for (const copy of [[a, b, c], [a], [a, b, c], [], [a, b]]) expect(at(copy)).toBe(copy);
});

test.each([
  ["a property", (item) => (item.done = true)],
  ["a nested property", (item) => item.meta.count++],
  ["a nested array", (item) => item.tags.push(1)],
  ["a deleted property", (item) => delete item.done],
])("a change in place to %s of an item counts", (_name, change) => {
  const at = place();
  const item = { done: false, meta: { count: 0 }, tags: [] };
  at([a, item]);
  change(item);
  const second = [a, item];
  expect(at(second)).toBe(second);
  expect(at([a, item])).toBe(second);
});

test.each([
  ["a class's instance", new (class {})()],
  ["a Map", { byId: new Map() }],
  ["a getter", Object.defineProperty({}, "now", { get: () => 1, enumerable: true })],
])("%s may have changed unseen, so its copy is always taken", (_name, item) => {
  const at = place();
  for (const copy of [[item], [item], [item]]) expect(at(copy)).toBe(copy);
});

test("a change to another item of the source leaves the copy", () => {
  const at = place();
  const first = at([a], [a, b]);
  expect(at([a], [a, c])).toBe(first);
});

test("a source that was copied with the same items says that something has changed", () => {
  const at = place();
  at([a], [a, b]);
  const second = [a];
  expect(at(second, [a, b])).toBe(second);
});

test("so does a copy of an object, whichever source that is", () => {
  const cache = [];
  steady(cache, 0, [a], "open", { rows: [a, b] });
  const second = [a];
  expect(steady(cache, 0, second, "open", { rows: [a, b] })).toBe(second);
});

test("a hole is not `undefined`", () => {
  const at = place();
  at(Array(2));
  expect(Object.keys(at([undefined, undefined]))).toEqual(["0", "1"]);
});

test("a kept copy that has been changed gives way", () => {
  const at = place();
  at([a, b]).reverse();
  expect(at([a, b])).toEqual([a, b]);
});

test.each([[null], ["text"], [new Set([a])]])("%s is no array, and is given back", (value) => {
  const at = place();
  at([a]);
  expect(at(value)).toBe(value);
});
