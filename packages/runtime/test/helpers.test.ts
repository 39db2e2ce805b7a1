import { describe, expect, test } from "vitest";
import { each, hold, items, list, memo, peek, same, slotFor } from "../src/index.js";

const fresh = () => Array(3).fill(Symbol.for("react.memo_cache_sentinel"));

describe("slotFor", () => {
  const cached = (cache, ...inputs) => (cache[slotFor(cache, 0, ...inputs)] ??= {});

  test.each([
    [[], [], true],
    [[1, "a"], [1, "a"], true],
    [[NaN], [NaN], true],
    [[undefined], [undefined], true],
    [[0], [-0], false],
    [[1, 2], [1, 3], false],
    [[{}], [{}], false],
  ])("%o and then %o: a hit is %s", (first, second, hits) => {
    for (const cache of [fresh(), []]) {
      expect(cached(cache, ...first) === cached(cache, ...second)).toBe(hits);
    }
  });

  test("a guard that throws leaves no old value beside its new inputs", () => {
    const cache = fresh();
    cached(cache, 1);
    slotFor(cache, 0, 2);
    expect(cache[slotFor(cache, 0, 2)]).toBeNull();
  });

  test("a render that is thrown away changes nothing that the committed one holds", () => {
    const committed = fresh();
    const value = cached(committed, 1);
    cached([...committed], 2);
    expect(cached(committed, 1)).toBe(value);
  });
});

describe("each", () => {
  const pass = (cache, keys) => keys.map(each(cache, 0, (lookup, key) => lookup(key)));

  test("each key keeps its cache through a reorder", () => {
    const cache = fresh();
    const [a, b] = pass(cache, ["a", NaN]);
    const [, laterB, laterA] = pass(cache, ["c", NaN, "a"]);
    expect(a).not.toBe(b);
    expect(laterA).toBe(a);
    expect(laterB).toBe(b);
  });

  test("a key that one pass leaves out is dropped", () => {
    const cache = fresh();
    const [a] = pass(cache, ["a"]);
    pass(cache, []);
    expect(pass(cache, ["a"])[0]).not.toBe(a);
  });

  test("two items with one key have a cache each, in every pass", () => {
    const cache = fresh();
    for (let round = 0; round < 3; round++)
      expect(new Set(pass(cache, ["a", "a", "a"])).size).toBe(3);
  });

  test("an item that has changed in place gets a new cache, and the others keep theirs", () => {
    const [cache, rows] = [fresh(), [{ n: 0 }, { n: 0 }]];
    const caches = () => rows.map(each(cache, 0, (lookup, row) => lookup(row, row), rows));
    const before = caches();
    rows[1].n++;
    expect(caches().map((item, index) => item === before[index])).toEqual([true, false]);
  });

  test("with no key, items go by their position", () => {
    const cache = fresh();
    const caches = () => {
      const lookup = each(cache, 0);
      return [lookup(), lookup()];
    };
    const [before, after] = [caches(), caches()];
    expect(after.map((item) => before.indexOf(item))).toEqual([0, 1]);
  });

  test.each([
    ["a plain copy drops every cache", (rows) => [...rows], 1, false],
    ["a copy that render made keeps them", (rows) => [...rows], 0, true],
    ["a copy with another item keeps them", (rows) => [rows[0], "c"], 1, true],
    ["a copy of primitives within an item keeps them", (rows) => [...rows], 2, true],
    ["the same array keeps them", (rows) => rows, 1, true],
  ])("%s", (_name, next, heedsCopy, keeps) => {
    const [cache, rows] = [fresh(), ["a", "b"]];
    const first = (array) =>
      array.map(each(cache, 0, (lookup, row) => lookup(row), array, heedsCopy))[0];
    expect(first(rows) === first(next(rows))).toBe(keeps);
  });

  test("the callback gets all its arguments", () => {
    const rows = ["a"];
    expect(rows.map(each([], 0, (_lookup, ...args) => args))).toEqual([["a", 0, rows]]);
  });
});

describe("hold", () => {
  /** Whether an item's guard hits in the pass after `change`. */
  function hits(value, change = () => {}) {
    const cache = fresh();
    const pass = () => {
      const item = each(cache, 0)("key");
      return (item[slotFor(item, 4, hold(item, value))] ??= []);
    };
    const first = pass();
    change(value);
    return pass() === first;
  }
  const cycle = () => {
    const node = { next: null };
    return (node.next = node);
  };

  test.each([
    ["a primitive", NaN],
    ["null", null],
    ["an object with no prototype", Object.create(null)],
    ["nested data", { a: [1, { b: NaN }], at: new Date(5), run() {} }],
    ["an element, whose inside is React's", { icon: { $$typeof: 1, _owner: new Map() } }],
  ])("hits on %s", (_name, value) => expect(hits(value)).toBe(true));

  test.each([
    ["a property", { a: 1 }, (value) => (value.a = 2)],
    ["a deep property", { a: [{ b: 1 }] }, (value) => (value.a[0].b = 2)],
    ["a new key", { a: 1 }, (value) => (value.b = undefined)],
    ["a deleted key", { a: 1, b: 2 }, (value) => delete value.b],
    [
      "a key that moves to a sibling",
      { a: { x: 1 }, b: {} },
      (value) => delete value.a.x && (value.b.x = 1),
    ],
    ["an equal object in another's place", { a: {} }, (value) => (value.a = {})],
    ["an array's end", [[1, 2]], (value) => value[0].pop()],
    ["a date", { at: new Date(5) }, (value) => value.at.setTime(6)],
  ])("misses after a change of %s", (_name, value, change) =>
    expect(hits(value, change)).toBe(false),
  );

  test.each([
    ["an instance", { task: new (class Task {})() }],
    ["a map", new Map()],

    [
      "a getter, and does not run it",
      {
        get a() {
          throw new Error("ran");
        },
      },
    ],
    ["a cycle", cycle()],
    ["a proxy that refuses to be read", new Proxy({ a: 1 }, { get: () => null.a })],
    ["a large object", Array.from({ length: 1001 }, Number)],
  ])("always misses on %s", (_name, value) => expect(hits(value)).toBe(false));

  test("what cannot be compared stays the same for other guards", () => {
    const [cache, model] = [fresh(), new Map()];
    const guard = () => (cache[slotFor(cache, 0, model)] ??= []);
    const first = guard();
    hits(model);
    expect(guard()).toBe(first);
  });
});

test("`memo` gives the cache, for code that the first release compiled", () => {
  const cache = fresh();
  const cached = (input) => (memo(cache, 0, input)[0] ??= []);
  expect(cached(1)).toBe(cached(1));
  expect(cached(1)).not.toBe(cached(2));
});

test.each([
  [(rows) => rows, true],
  [(rows) => rows.push(3), false],
  [(rows) => rows.pop(), false],
  [(rows) => rows.reverse(), false],
  [(rows) => (rows[0] = 0), false],
])("items, after %s", (change, isSame) => {
  const [cache, rows] = [fresh(), [1, NaN]];
  const first = items(cache, 0, rows);
  change(rows);
  expect(items(cache, 0, rows) === first).toBe(isSame);
});

test("peek reads data, stops at a nullish value, and runs no getter", () => {
  const value = {
    a: { b: 1 },
    none: null,
    get late() {
      throw new Error("ran");
    },
  };
  expect([peek(value, "a", "b"), peek(value, "none", "b"), peek("ab", "length")]).toEqual([
    1,
    undefined,
    2,
  ]);
  expect(peek(value, "late", "b")).not.toBe(peek(value, "late", "b"));
});

describe("same", () => {
  const symbol = Symbol();
  test.each([
    [{}, {}, true],
    [{ a: NaN, b: 1 }, { a: NaN, b: 1 }, true],
    [{ a: 0 }, { a: -0 }, false],
    [{ a: 1, b: 1 }, { b: 1, a: 1 }, false],
    [{ a: undefined }, {}, false],
    [{}, { a: undefined }, false],
    [{ a: "b", b: "b" }, { a: "b" }, false],
    [{ [symbol]: 1 }, { [symbol]: 2 }, false],
    [{ a: 1 }, { a: 1, [symbol]: 1 }, false],
    [{ a: 1, [symbol]: 1 }, { a: 1 }, false],
  ])("%o and then %o: keeping the first is %s", (first, second, keeps) => {
    const cache = fresh();
    same(cache, 0, first);
    expect(same(cache, 0, second)).toBe(keeps ? first : second);
  });

  test("a huge object does not overflow the stack", () => {
    const huge = { ...new Array(200_000).fill(1) };
    expect(same([], 0, huge)).toBe(huge);
  });
});

test("an item of a list that Rote 1.0 compiled has all its slots to itself", () => {
  const cache = [];
  const render = (label) =>
    list(cache, 0, (lookup, key) => (memo(lookup(key), 0, label)[0] ??= [label]))("key");
  const first = render("a");
  expect(render("a")).toBe(first);
  expect(render(undefined)).toEqual([undefined]);
});
