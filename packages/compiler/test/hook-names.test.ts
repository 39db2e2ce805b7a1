import { OptionError, transform } from "@rote/compiler";
import { describe, expect, test } from "vitest";

describe("hookPattern", () => {
  const explain = (source, hookPattern) =>
    transform(source, { filename: "a.jsx", explain: true, environment: { hookPattern } });
  const isCallCached = ({ code }) => /\?\?= .*(theme\$|React\$useState)\(/.test(code);

  test.each([["\\$$"], [/\$$/g]])("%s makes calls hooks, which run in every render", (pattern) => {
    const source = 'import { theme$ } from "kit"; function A() { return <i o={[theme$()]} />; }';
    expect(isCallCached(explain(source))).toBe(true);
    expect(isCallCached(explain(source, pattern))).toBe(false);
    expect(isCallCached(explain(source, pattern))).toBe(false);
  });

  test("its group names a hook of React's, and a function that matches is a hook", () => {
    const source = `function App$useCount() {
      const [count, setCount] = React$useState(0);
      return [count, { reset: () => setCount(0) }];
    }`;
    const [{ kind, values }] = explain(source, "^\\w+\\$(\\w+)").functions;
    expect(kind).toBe("hook");
    expect(values.map(({ dependencies }) => dependencies)).toEqual([["count"], []]);
  });

  test("the Rules of Hooks hold for what matches, and not for a group that is no hook's name", () => {
    const codesFor = (name) =>
      explain(
        `function A({ a }) { if (a) ${name}(); return <i />; }`,
        "^kit\\$(\\w+)",
      ).diagnostics.map(({ category }) => category);
    expect([codesFor("kit$useTheme"), codesFor("kit$theme")]).toEqual([["Hooks"], []]);
  });

  test("must be a pattern", () => expect(() => explain("", "(")).toThrow(OptionError));
});

test.each([
  'Object.defineProperty(exports, "__esModule", {\n  value: true\n});',
  "exports.__esModule = true;",
  'var toCommonJs = (mod) => copy(define({}, "__esModule", { value: true }), mod);',
])("CommonJS that was built from a module stays as written: %s", (mark) => {
  const source = `var React = require("react"), _label = interop(require("./label"));
    function Button({ text }) { const label = (0, _label.default)(text); return [React.useId(), label]; }`;
  expect(transform(`${mark}\n${source}`, { filename: "a.js" }).changed).toBe(false);
  expect(transform(`${source} if (other.__esModule) run();`, { filename: "a.js" }).changed).toBe(
    true,
  );
});

test.each([
  ['import { jsx as _jsx } from "react/jsx-runtime";', "_jsx", true],
  ['import { jsxDEV as _jsxDEV } from "react/jsx-dev-runtime";', "_jsxDEV", true],
  ['import React from "react";', "React.createElement", true],
  ['import { jsx } from "kit";', "jsx", false],
  ["", "document.createElement", false],
])("after %s, %s makes an element: %s", (head, callee, isElement) => {
  const source = `${head} export function A({ a }) { return ${callee}("i", { title: a }); }`;
  expect(transform(source).code.includes(`??= ${callee}(`)).toBe(isElement);
});

test("a user's alias of React compiles as React does", () => {
  const environment = { moduleTypeProvider: { "my-react": { kind: "alias", module: "react" } } };
  const outputWith = (name) =>
    transform(
      `import { memo, use, useState } from "${name}";
      export const Card = memo(({ text }) => <p>{text}</p>);
      export function usePair(context) { return [use(context), useState(0)]; }`,
      { filename: "a.jsx", environment },
    ).code.replace(`"${name}"`, "");
  expect(outputWith("my-react")).toBe(outputWith("react"));
  expect(outputWith("other")).not.toBe(outputWith("react"));
});
