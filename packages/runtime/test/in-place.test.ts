import { describe, expect, test, vi } from "vitest";
import { memo, renew, touch, watch } from "../src/index.js";

/** Whether a guard on `value` misses after `action`. */
function missesAfter(value, action, slot = 0) {
  const cache = [];
  memo(cache, slot, value)[0] = "kept";
  action();
  return memo(cache, slot, value)[0] !== "kept";
}

/** Whether a guard on `part` misses in the second of two renders that watch `value`. */
function isNewAfter(value, change = () => {}, part = value) {
  watch(value);
  return missesAfter(part, () => {
    change(value);
    watch(value);
  });
}

const nested = (depth) => (depth === 0 ? {} : { inner: nested(depth - 1) });
const numbers = (length) => Array.from({ length }, (_, index) => index);
const element = (props) => ({ $$typeof: Symbol.for("react.transitional.element"), props });

function cyclic() {
  const parent = { n: 0, children: [] };
  parent.children.push({ n: 0, parent });
  return parent;
}

function revoked() {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

class Point {
  x = 0;
}

describe("touch", () => {
  test("makes a guard miss once", () => {
    const value = {};
    expect(missesAfter(value, () => touch(value, 0))).toBe(true);
    expect(missesAfter(value, () => {})).toBe(false);
    expect(missesAfter(value, () => touch(value, 0))).toBe(true);
  });

  test("is ignored by a guard whose slot is given as `~slot`", () => {
    const value = {};
    expect(missesAfter(value, () => touch(value, 0), ~0)).toBe(false);
  });

  test("`~slot` uses the same slots, and still compares identities", () => {
    const [cache, value] = [["a", "b", "result"], {}];
    touch(value, 0);
    expect(memo(cache, ~2, value)).toEqual(["a", "b", null, value]);
    cache[2] = "result";
    expect(memo(cache, ~2, {})[2]).toBeNull();
  });

  test.each([
    [0, false],
    [1, false],
    [2, true],
  ])("to depth %i reaches the second level: %s", (depth, reaches) => {
    const value = nested(2);
    expect(missesAfter(value.inner.inner, () => touch(value, depth))).toBe(reaches);
  });

  test.each([
    [99, true],
    [100, false],
  ])("reaches the items of a list of %i: %s", (length, reaches) => {
    const list = numbers(length).map(() => ({}));
    expect(missesAfter(list[0], () => touch(list, 1))).toBe(reaches);
  });

  test("stays out of an element", () => {
    const value = element({});
    expect(missesAfter(value.props, () => touch(value, 3))).toBe(false);
  });

  test("runs no getter", () => {
    const get = vi.fn();
    touch(Object.defineProperty({}, "part", { get, enumerable: true }), 3);
    expect(get).not.toHaveBeenCalled();
  });

  test.each([
    ["a cycle", cyclic],
    ["a proxy that refuses to be read", revoked],
    ["a frozen object", () => Object.freeze({})],
  ])("marks %s", (_name, make) => {
    const value = make();
    expect(missesAfter(value, () => touch(value, 3))).toBe(true);
  });

  test.each([null, undefined, 1, "a"])("leaves %o alone", (value) => {
    expect(missesAfter(value, () => touch(value, 3))).toBe(false);
  });
});

describe("watch", () => {
  test.each([null, undefined, NaN, "a", () => {}, {}, new Map()])("gives %o back", (value) => {
    expect(watch(value)).toBe(value);
  });

  const DATA = [
    ["a property is set", () => ({ n: 0 }), (value) => value.n++],
    ["a property is added", () => ({}), (value) => (value.n = undefined)],
    ["a property is deleted", () => ({ a: 1, b: 2 }), (value) => delete value.b],
    ["a key is replaced", () => ({ a: 1 }), (value) => delete value.a && (value.b = 1)],
    ["0 becomes -0", () => ({ n: 0, other: NaN }), (value) => (value.n = -0)],
    ["an item is added", () => [1], (value) => value.push(2)],
    ["items are reordered", () => [1, 2], (value) => value.reverse()],
    ["a part changes", () => ({ rows: [{ n: 0 }] }), (value) => value.rows[0].n++],
    ["a part gives way to an equal one", () => ({ part: {} }), (value) => (value.part = {})],
    ["a function is replaced", () => ({ run() {} }), (value) => (value.run = () => {})],
    ["a date is set", () => ({ due: new Date(0) }), (value) => value.due.setTime(1)],
    ["an object without a prototype is set", () => Object.create(null), (value) => (value.n = 1)],

    ["a proxy is set", () => new Proxy({ n: 0 }, {}), (value) => value.n++],
    ["the last of 19,000 items changes", () => numbers(19_000), (value) => value[18_999]++],
    [
      "a part 40 levels down changes",
      () => nested(40),
      (value) => {
        while (value.inner) value = value.inner;
        value.n = 1;
      },
    ],
  ];

  test.each(DATA)("a value is the same until %s", (_name, make, change) => {
    const value = make();
    expect(isNewAfter(value)).toBe(false);
    expect(isNewAfter(value, change)).toBe(true);
  });

  test.each(DATA.filter(([, make]) => make !== cyclic))(
    "a value is the same again in the render after %s",
    (_name, make, change) => {
      const value = make();
      isNewAfter(value, change);
      expect(missesAfter(value, () => watch(value))).toBe(false);
    },
  );

  test("a cycle is new in each render", () => {
    expect(isNewAfter(cyclic())).toBe(true);
  });

  test("an array is new once its length is raised", () => {
    expect(isNewAfter([1], (list) => (list.length = 3))).toBe(true);
  });

  test("a part that leads back to a changed object is new", () => {
    const value = cyclic();
    expect(isNewAfter(value, () => value.n++, value.children[0])).toBe(true);
  });

  test("of a list's items, only the one that has changed is new", () => {
    const rows = [{ n: 0 }, { n: 0 }];
    expect(rows.map((row) => isNewAfter(rows, () => rows[1].n++, row))).toEqual([false, true]);
  });

  test("each of two holders of a changed part is new", () => {
    const part = { n: 0 };
    const [first, second] = [watch({ part }), { part }];
    expect(isNewAfter(second, () => (part.n++, watch(first)))).toBe(true);
  });

  test.each([
    ["an instance", () => new Point()],
    ["a Map", () => new Map()],
    ["what holds a Set", () => ({ part: new Set() })],
    ["a proxy that refuses to be read", revoked],
    ["an array of 21,000 items", () => numbers(21_000)],
    ["an object 60 levels deep", () => nested(60)],
  ])("%s is new in each render", (_name, make) => {
    expect(isNewAfter(make())).toBe(true);
  });

  test("an object with a getter is new in each render, and the getter is not run", () => {
    const get = vi.fn();
    expect(isNewAfter(Object.defineProperty({}, "n", { get, enumerable: true }))).toBe(true);
    expect(get).not.toHaveBeenCalled();
  });

  test("an instance's unchanged data stays the same", () => {
    const point = Object.assign(new Point(), { tags: ["a"] });
    expect(isNewAfter(point, undefined, point.tags)).toBe(false);
  });

  test("an element is not looked into", () => {
    expect(isNewAfter({ icon: element({ owner: new Point() }) })).toBe(false);
  });

  test("a chain far deeper than the stack is new in each render", () => {
    expect(isNewAfter(numbers(50_000).reduce((next) => ({ next }), null))).toBe(true);
  });
});

describe("renew", () => {
  /** Which of two results, in two renders, the second render gets. */
  function chosen(first, second, inputs = [[], []]) {
    const cache = [];
    renew(cache, 0, first, ...inputs[0]);
    const result = renew(cache, 0, second, ...inputs[1]);
    return Object.is(result, second) ? "second" : result === first ? "first" : "neither";
  }
  const point = new Point();
  const key = Symbol();

  test.each([
    ["nested data", () => ({ a: [1, { b: NaN }], c: null })],
    ["an empty array", () => []],
    ["data that holds the same function", () => ({ chosen })],
    ["a long array of numbers", () => numbers(1000)],
    ["a proxy of data", () => new Proxy({ n: 1 }, {})],
  ])("keeps the identity of %s", (_name, make) => {
    expect(chosen(make(), make())).toBe("first");
  });

  test.each([
    ["a value differs", { a: [1] }, { a: [2] }],
    ["a zero's sign differs", [0], [-0]],
    ["a key is added", {}, { a: undefined }],
    ["the order of keys differs", { a: 1, b: 1 }, { b: 1, a: 1 }],
    ["a symbol's value differs", { [key]: 1 }, { [key]: 2 }],
    ["only the length differs", [], Array(2)],
    ["an object becomes an array", {}, []],
    ["an object becomes null", {}, null],
    ["null becomes an object", null, {}],
    ["an object becomes a primitive", {}, 1],
  ])("gives the new result if %s", (_name, first, second) => {
    expect(chosen(first, second)).toBe("second");
  });

  test.each([
    ["instances", () => new Point()],
    ["objects that hold the same instance", () => ({ point })],
    ["arrays of 30,000 numbers", () => numbers(30_000)],
    ["dates", () => [new Date(0)]],
    ["Maps", () => new Map()],
    ["functions", () => ({ run() {} })],
    ["elements", () => element(null)],
    ["cycles", cyclic],
    ["objects 25 levels deep", () => nested(25)],
    [
      "layers that share their parts",
      () =>
        Array(15)
          .fill(0)
          .reduce((below) => Array(9).fill(below), []),
    ],
  ])("does not take %s for equal", (_name, make) => {
    expect(chosen(make(), make())).toBe("second");
  });

  test("runs no getter of the new result", () => {
    const get = vi.fn(() => 1);
    expect(chosen({ n: 1 }, Object.defineProperty({}, "n", { get, enumerable: true }))).toBe(
      "second",
    );
    expect(get).not.toHaveBeenCalled();
  });

  test("runs no getter of the last result", () => {
    const get = vi.fn(() => 1);
    expect(chosen(Object.defineProperty({}, "n", { get, enumerable: true }), { n: 1 })).toBe(
      "second",
    );
    expect(get).not.toHaveBeenCalled();
  });

  test("gives the new result if the last one is a proxy that has been revoked since", () => {
    const { proxy, revoke } = Proxy.revocable({ n: 1 }, {});
    const [cache, next] = [[], { n: 1 }];
    renew(cache, 0, proxy);
    revoke();
    expect(renew(cache, 0, next)).toBe(next);
  });

  test("compares only results of the same inputs", () => {
    expect(chosen({}, {}, [["a"], ["a"]])).toBe("first");
    expect(chosen({}, {}, [["a"], ["b"]])).toBe("second");
  });

  test("compares with the latest result", () => {
    const cache = [];
    const results = [[1], [1], [2], [2], [1]];
    expect(results.map((each) => results.indexOf(renew(cache, 0, each)))).toEqual([0, 0, 2, 2, 4]);
  });
});
