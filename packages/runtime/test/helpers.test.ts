import { describe, expect, test } from "vitest";
import { list, memo, same } from "../src/index.js";

const fresh = () => Array(3).fill(Symbol.for("react.memo_cache_sentinel"));

describe("memo", () => {
  const cached = (cache, ...inputs) => (memo(cache, 0, ...inputs)[0] ??= {});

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
    memo(cache, 0, 2);
    expect(memo(cache, 0, 2)[0]).toBeNull();
  });

  test("a render that is thrown away changes nothing that the committed one holds", () => {
    const committed = fresh();
    const value = cached(committed, 1);
    cached([...committed], 2);
    expect(cached(committed, 1)).toBe(value);
  });
});

describe("list", () => {
  const pass = (cache, keys) => keys.map(list(cache, 0, (lookup, key) => lookup(key)));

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

  test("the callback gets all its arguments", () => {
    const rows = ["a"];
    expect(rows.map(list([], 0, (_lookup, ...args) => args))).toEqual([["a", 0, rows]]);
  });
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
