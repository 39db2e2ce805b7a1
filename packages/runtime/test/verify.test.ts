import { cacheKey, transform } from "@rote/compiler";
import { evaluate } from "@rote/testkit";
import { createElement, createRef } from "react";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mount } from "./inspected.js";

const VERIFY = { verify: true, sharedRuntime: true };

const app = (body, rest = "") => `import { format, upper, Frame } from "money";
import { createRef, memo, useEffect, useMemo, useRef, useState } from "react";
export function App({ price, prices }) {
${body}
}
${rest}`;

/** Renders in two locales, with a package that keeps the locale to itself. */
async function switchLocale(source, options, inLocale = (locale, n) => `${n} ${locale}`) {
  let locale = "en";
  const money = {
    format: (n) => inLocale(locale, n),
    upper: (text) => text.toUpperCase(),
    Frame: ({ children, data }) => (data?.use?.(), children),
  };
  const { show, ...seen } = mount(source, options, { money });
  const props = { price: 5, prices: [1, 2] };
  const screens = [];
  for (locale of ["en", "en", "de", "de", "fr"]) screens.push(await show(props));
  return { screens, ...seen };
}

describe.each([true, false])("with sharedRuntime: %s", (sharedRuntime) => {
  test("a stale value is reported once, with its place, both values, the call and the fix", async () => {
    const source = app("return <p>{format(price)}</p>;", "const Map = 0, Promise = 0;");
    const { errors } = await switchLocale(source, { verify: true, sharedRuntime });
    expect(errors).toHaveLength(1);
    expect(errors[0].split("\n")).toEqual([
      "Rote would show a stale value at App.jsx:4:12: format(price)",
      '  cached: "5 en"',
      '  fresh:  "5 de"',
      '  Rote trusted `format` from "money" to give the same result for the same arguments.',
      expect.stringMatching(/^ {2}Fix: Add to `environment.moduleTypeProvider`.*\{"money":/),
    ]);
  });
});

const PRICE = "function Price({ of, ...rest }) { return <b {...rest}>{format(of.n ?? of)}</b>; }";
const BOX = "function Box({ id, ...rest }) { return <div {...rest} />; }";

test.each([
  ["in an element", "return <p title={upper('a')}>{format(price)}</p>;"],
  ["with no input", "const text = format(1); return <p>{price}{upper(text)}</p>;"],
  ["within another trusted call", "return <p>{upper(format(price))}</p>;"],
  ["in statements", "const all = []; all.push(format(price)); return <p>{all}</p>;"],
  [
    "in statements that return",
    "const all = []; all.push(format(price)); if (price) return <p>{all}</p>; all.push(1); return all;",
  ],
  ["in a list's items", "return prices.map((n) => <i key={n}>{format(n)}</i>);"],
  ["in a local function", "const label = (n) => `is ${format(n)}`; return <p>{label(price)}</p>;"],
  [
    "in a local function that reads a prop",
    "function label() { return format(price); } return <p>{label()}</p>;",
  ],
  ["as a callback", "return <p>{prices.map(format)}</p>;"],
  ["in a callback that captures nothing", "return <p>{prices.map((n) => format(n)).join()}</p>;"],
  ["at the end of an optional chain", "return <p>{prices?.map(format)}</p>;"],
  ["by `call`", "return <p>{format.call(null, price)}</p>;"],
  ["by `apply`", "return <p>{format.apply(null, [price])}</p>;"],
  ["in a helper", "return <p>{label(price)}</p>;", "const label = (n) => `is ${format(n)}`;"],
  [
    "in a hook",
    "return useLabel(price).text;",
    "function useLabel(n) { useRef(); return { text: format(n) }; }",
  ],
  ["in a child that would be skipped", "return <div><Price of={{ n: price }} /></div>;", PRICE],
  ["in a child that all instances share", "return <Price of={1} />;", PRICE],
  [
    "in a child that others pass on",
    "return <Frame><Box><Price of={price} /></Box></Frame>;",
    PRICE + BOX,
  ],
  [
    "in a child that data holds",
    "const tabs = [{ icon: <Price of={price} /> }]; return <Tabs tabs={tabs} />;",
    `${PRICE} function Tabs({ tabs }) { return <li>{tabs[0].icon}</li>; }`,
  ],
  [
    "in a child that a helper makes",
    "return priceOf(price);",
    `${PRICE} const priceOf = (n) => <Price of={n} />;`,
  ],
  [
    "in a child that statements return",
    "const all = []; all.push(price); if (price) return <Price of={all} />; all.push(1); return all;",
    PRICE,
  ],
  [
    "behind a closure",
    "const text = format(1); return <Lazy get={() => text} />;",
    "function Lazy({ get }) { return get(); }",
  ],
  [
    "in a useMemo whose list only Rote keeps the same",
    "const item = { price }; return useMemo(() => format(item.price), [item]);",
  ],
])("a stateful call %s is found, and the fix mends it", async (_name, body, rest = "") => {
  const source = app(body, rest);
  const expected = (await switchLocale(source, null)).screens;
  expect((await switchLocale(source, {})).screens).not.toEqual(expected);

  const { screens, findings } = await switchLocale(source, VERIFY);
  expect(screens).toEqual(expected);
  expect(findings.map(({ cause }) => cause)).toEqual([
    expect.stringContaining('trusted `format` from "money" to'),
  ]);

  const environment = { moduleTypeProvider: findings[0].descriptions };
  expect((await switchLocale(source, { environment })).screens).toEqual(expected);
  expect((await switchLocale(source, { ...VERIFY, environment })).findings).toEqual([]);
});

test("a child under memo is mended by the description that its finding gives", async () => {
  const body = "return <Frame><Memo of={{ n: price }} /></Frame>;";
  const source = () => app(body, `${PRICE} const Memo = memo(Price);`);
  const expected = (await switchLocale(source(), null)).screens;
  const first = await switchLocale(source(), VERIFY);
  const environment = { moduleTypeProvider: first.findings[0].descriptions };
  const second = await switchLocale(source(), { ...VERIFY, environment });
  expect([first.screens, second.screens]).toEqual([expected, expected]);
  expect(second.findings).toEqual([]);
  expect((await switchLocale(source(), { environment })).screens).toEqual(expected);
});

const FALLIBLE = [
  ["around a guard", "try { return <p>{format(price)}</p>; } catch { return <p>none</p>; }"],
  [
    "within a guard",
    "const all = []; try { all.push(format(price)); } catch { all.push('none'); } return <p>{all}</p>;",
  ],
  [
    "in a list's items",
    "return prices.map((n) => { try { return <i key={n}>{upper(format(n))}</i>; } catch { return 'none'; } });",
  ],
  [
    "in a helper",
    "return <p>{label(price)}</p>;",
    "function label(n) { try { return format(n); } catch { return 'none'; } }",
  ],
];

test.each(FALLIBLE)(
  "a call that starts to throw, and is caught %s, is found",
  async (_name, body, rest = "") => {
    const inEnglish = (locale, n) => {
      if (locale !== "en") throw new RangeError(locale);
      return `${n}`;
    };
    const run = (options) => switchLocale(app(body, rest), options, inEnglish);
    const expected = (await run(null)).screens;
    expect((await run({})).screens).not.toEqual(expected);
    const { screens, findings } = await run(VERIFY);
    expect(screens).toEqual(expected);
    expect(findings).toMatchObject([
      {
        cause: expect.stringContaining('trusted `format` from "money" to'),
        fresh: rest ? '"none"' : "(it throws)",
      },
    ]);
    const environment = { moduleTypeProvider: findings[0].descriptions };
    expect((await run({ environment })).screens).toEqual(expected);
  },
);

test("a child whose deferred value catches up is no finding", async () => {
  const source = `import { useDeferredValue } from "react";
    function Child({ n }) { return <b>{useDeferredValue(n)}</b>; }
    export function App({ n }) { return <p>{useDeferredValue(n)}<Child n={n} /></p>; }`;
  const { show, errors } = mount(source, VERIFY);
  for (const n of [1, 2, 3]) expect(await show({ n })).toBe(`${n}${n}`);
  expect(errors).toEqual([]);
});

test("a call that starts to suspend is no finding", async () => {
  const source = app(
    "return <Suspense fallback='wait'><Price of={price} /></Suspense>;",
    `import { Suspense } from "react"; ${PRICE}`,
  );
  const { screens, errors } = await switchLocale(source, VERIFY, (locale) => {
    if (locale !== "en") throw new Promise(() => {});
    return "5";
  });
  expect([screens.at(-1), errors]).toEqual(["5wait", []]);
});

class Schema {
  constructor(locale) {
    Object.assign(this, { locale, cached: null, self: this });
  }

  use() {
    this.cached = {};
  }
}

const KEEPS = app("return <Frame data={format(price)} />;");

test.each([
  ["a closure", (locale) => (locale === "en" ? () => 1 : () => 2)],
  ["an element", (locale) => createElement("b", { lang: locale, onClick: () => {} })],
  ["an instance that use changes", (locale) => new Schema(locale)],
  ["a date", (locale) => [new Date(locale.charCodeAt(0)), new Date(NaN)]],
  ["NaN", (locale) => ({ nan: NaN, locale })],
  ["a map of sets", (locale) => new Map([[{}, new Set([locale])]])],
  ["a formatter", (locale) => new Intl.NumberFormat(locale)],
  ["a pattern", (locale) => new RegExp(locale)],
  ["a symbol", (locale) => Symbol(locale)],
  [
    "a getter",
    (locale) => ({
      locale,
      get no() {
        throw new Error("read");
      },
    }),
  ],
  ["a ref", (locale) => [createRef(), locale]],
  [
    "a cycle",
    (locale) => {
      const ring = [locale];
      ring.push({ ring });
      return ring;
    },
  ],
])("%s is compared by what it holds", async (_name, make) => {
  expect((await switchLocale(KEEPS, VERIFY, () => make("en"))).errors).toEqual([]);
  expect((await switchLocale(KEEPS, VERIFY, make)).findings).toHaveLength(1);
});

test("comparing ends, however much there is to compare", async () => {
  let looks = 0;
  const endless = () =>
    new Proxy(
      { a: 0, b: 0 },
      {
        getOwnPropertyDescriptor: () => (
          looks++,
          { value: endless(), configurable: true, enumerable: true }
        ),
      },
    );
  expect((await switchLocale(KEEPS, VERIFY, endless)).errors).toEqual([]);
  expect(looks).toBeGreaterThan(1000);
  expect(looks).toBeLessThan(2_000_000);
});

test("a new id in each render is a finding", async () => {
  let id = 0;
  const { findings } = await switchLocale(KEEPS, VERIFY, () => ({ id: ++id }));
  expect(findings).toMatchObject([{ path: ".id", cached: "1", fresh: "2" }]);
});

test.each([
  ["a useMemo", "return useMemo(() => format(price), [price]);"],
  [
    "the first value of state",
    "const first = { id: format(price) }; return useState(first)[0].id;",
  ],
  [
    "the first value of a ref",
    "const all = []; all.push(format(price)); useRef(all); return <p />;",
  ],
  [
    "what the initializer of state reads",
    "const first = { id: format(price) }; return useState(() => first)[0].id;",
  ],
  [
    "a child under memo whose props the source keeps",
    "const of = useMemo(() => ({ n: price }), [price]); return <Memo of={of} n={price} />;",
  ],
  ["a handler", "return <p onClick={() => format(price)} />;"],
])(
  "a stateful call in %s is no finding, as the source does not show it either",
  async (_name, body) => {
    const source = app(body, `${PRICE} const Memo = memo(Price);`);
    const { screens, errors } = await switchLocale(source, VERIFY);
    expect(screens).toEqual((await switchLocale(source, null)).screens);
    expect(errors).toEqual([]);
  },
);

test.each([
  ["a closure", "(each) => each === tab", "test(tab)"],
  ["a set", "new Set([tab])", "test.has(tab)"],
  ["a closure in an object", "{ is: (each) => each === tab }", "test.is(tab)"],
])("%s holds the same object as the rest of the render", async (_name, test, use) => {
  const source = app(
    `const tab = { icon: <Frame of={price} /> }; const test = ${test}; return <Tab tab={tab} test={test} />;`,
    `function Tab({ tab, test }) { return <p>{String(${use})}</p>; }`,
  );
  const { screens, errors } = await switchLocale(source, VERIFY);
  expect([new Set(screens), errors]).toEqual([new Set(["true"]), []]);
});

test("no hook or effect runs more often than without the option", async () => {
  const source = `import { useEffect } from "react";
    import { useCounted, log } from "probe";
    function Child({ style }) { useEffect(() => log("child"), [style]); return null; }
    export function App({ color }) {
      const all = [];
      all.push(color);
      const options = { all, pick: () => color, n: useCounted() };
      useEffect(() => log("parent"), [options]);
      return <Child style={{ color }} />;
    }`;
  async function logged(options) {
    const lines = [];
    const log = (line) => void lines.push(line);
    const { show } = mount(source, options, { probe: { log, useCounted: () => log("hook") } });
    for (const color of ["red", "red", "red", "blue"]) await show({ color });
    return lines;
  }
  expect(await logged(VERIFY)).toEqual(await logged({}));
});

test.each([
  ["sorts an array", "[3, price, 1]", "data.sort();"],
  ["fills a set in an effect", "new Set([price])", "useEffect(() => void data.add(0), [data]);"],
  ["fills a map in an object", "{ seen: new Map() }", "useEffect(() => void data.seen.set(1, 1));"],
])("a child that %s is no finding", async (_name, data, use) => {
  const { Child } = evaluate(
    `exports.Child = ({ data }) => { const { useEffect } = require("react"); ${use} return null; };`,
  );
  const source = `import { Child } from "kit";
    export function App({ price }) { return <Child data={${data}} />; }`;
  const { show, errors } = mount(source, VERIFY, { kit: { Child } });
  for (const price of [2, 2, 2]) await show({ price });
  expect(errors).toEqual([]);
});

test.each([
  ["a global function", "return <p>{translate(price)}</p>;", "the global `translate`"],
  ["a change in place", "return <p>{prices.join()}</p>;", "changes in place"],
])("%s has no description, so the fix is the directive", async (_name, body, cause) => {
  const prices = [1];
  const { show, findings } = mount(app(body), VERIFY, { money: {} });
  vi.stubGlobal("translate", () => prices.join());
  await show({ prices });
  prices.push(2);
  expect(await show({ prices })).toBe("1,2");
  expect(findings).toMatchObject([
    { cause: expect.stringContaining(cause), fix: 'Start the body of `App` with "use no memo".' },
  ]);
});

test("the fix for a package that Rote knows adds to its description", async () => {
  const source = `import { format } from "date-fns";
    export function App({ day }) { return <p>{format(day, "PP")}</p>; }`;
  let calls = 0;
  const modules = { "date-fns": { format: () => String(calls++) } };
  const { show, findings } = mount(source, VERIFY, modules);
  for (const day of [1, 1]) await show({ day });
  const moduleTypeProvider = findings[0].descriptions;
  expect(moduleTypeProvider["date-fns"].extends).toEqual({ kind: "alias", module: "date-fns" });
  const fixed = mount(source, { environment: { moduleTypeProvider } }, modules);
  expect(await fixed.show({ day: 1 })).not.toBe(await fixed.show({ day: 1 }));
});

test("ROTE_VERIFY=1 turns it on and changes the cache's key, and without it there is no trace", () => {
  const source = app("return <p>{format(price)}</p>;");
  const [key, { code }] = [cacheKey(), transform(source)];
  expect(code).not.toMatch(/inspect|_guards/);
  const verifying = transform(source, { verify: true }).code;
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("ROTE_VERIFY", "1");
  expect(transform(source, { verify: false }).code).toBe(verifying);
  expect(transform(verifying).changed).toBe(false);
  expect(cacheKey()).not.toBe(key);
});

test("a closure that render does not run gains no call, so a worklet still works", () => {
  const body = `const style = useStyle(() => { "worklet"; return { left: format(price) }; });
    return <p style={style} onClick={() => format(1)} />;`;
  const { code } = transform(app(body), { ...VERIFY, profile: true });
  expect(code).toContain('"worklet"; return { left: format(price) }; }');
  expect(code).toContain("() => format(1)");
});
