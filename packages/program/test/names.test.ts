import { describe, expect, test } from "vitest";
import { askLast } from "./run.js";

const A = "function A() { return <a />; }";
const resolveX = (source) => askLast(source, ({ target }) => target.resolve("x"));

describe("resolve", () => {
  test.each([
    ['import { a as x } from "m";', "m", "a"],
    ['import x from "m";', "m", "default"],
    ['import * as x from "m";', "m", "*"],
    ['import x = require("m");', "m", "*"],
    ['const x = require("m");', "m", "*"],
    ['const { a: x } = require("m");', "m", "a"],
    ['var x = require("m").a;', "m", "a"],
    ['import React from "react"; const { useRef: x } = React;', "react", "useRef"],
  ])("%s is an import", (source, module, imported) => {
    expect(resolveX(source + A)).toEqual({
      kind: "import",
      source: module,
      imported,
      changes: false,
    });
  });

  test.each([
    [A, "global"],
    [`declare const x: number; ${A}`, "global"],
    [`{ let x; } ${A}`, "global"],
    [`${A} export enum x {}`, "module"],
    [`if (a) { var x; } ${A}`, "module"],
    [`import m from "m"; const { x } = m; ${A}`, "module"],
    [`let x; function make({ x }) { ${A} }`, "enclosing"],
    [`for (const x of xs) { ${A} }`, "enclosing"],
    [`try {} catch (x) { ${A} }`, "enclosing"],
    [`(function x() { ${A} })();`, "enclosing"],
    [`namespace N { const x = 1; export ${A} }`, "enclosing"],
  ])("in %s, x is %s", (source, kind) => expect(resolveX(source).kind).toBe(kind));

  test.each([
    `let x = 0; function f() { x++; } ${A}`,
    `let x; const f = () => ({ a: [x = 1] } = o); ${A}`,
    `let x; class C { m() { (x as T) ??= 1; } } ${A}`,
    `function f() { x = 1; } ${A}`,
    `async function Outer({ x }) { const useKey = () => useB(x); useKey(); }`,
  ])("x changes in %s", (source) => expect(resolveX(source).changes).toBe(true));

  test.each([
    `let x; for (x of xs); ${A}`,
    `var x = 1; var x = 2; ${A}`,
    `for (var x in o) { ${A} }`,
    `let x = require("m"); x = wrap(x); ${A}`,
  ])("x has its last value before any render in %s", (source) =>
    expect(resolveX(source).changes).toBe(false),
  );

  test.each([
    `let x = 0; ${A}`,
    `let x = {}; x.a = 1; [x.b, a = x] = b; ${A}`,
    `let x = 0; function f(x) { x++; } ${A}`,
    `let n = 0; n++; function x(n) { return o.n + n; } ${A}`,
    `function make(x) { function useKey() { return useB(x); } return useKey; }`,
  ])("x does not change in %s", (source) => expect(resolveX(source).changes).toBe(false));
});

test("a component that the module wraps once does not change", () => {
  const changes = (source) => askLast(source + A, ({ target }) => target.resolve("B").changes);
  expect(changes("function B() {} B = connect(f)(B);")).toBe(false);
  expect(changes("function B() {} const wrap = () => { B = memo(B); };")).toBe(true);
});

describe("a function that its module calls", () => {
  const isCalled = (source) => askLast(source, ({ target }) => target.caching === "never");

  test.each([
    "f(() => A(p));",
    "(on ? A : B)?.(p);",
    "A.call(null, p);",
    "rows.map(A);",
    "const render = custom ?? A; render(p);",
    "const views = { a: A }; views[kind](p);",
    "const views = { deep: { a: A } }; views.deep.a(p);",
    "views.a = A; views.a(p);",
  ])("%s calls it", (source) => expect(isCalled(source + A)).toBe(true));

  test.each(["<A />;", "memo(A);", "createElement(A);", "A.preload();", "other.A();"])(
    "%s does not",
    (source) => expect(isCalled(source + A)).toBe(false),
  );

  test("a function that is assigned to a property is called through it", () => {
    expect(isCalled("Card.A(p); Card.A = () => <a />;")).toBe(true);
    expect(isCalled("A(p); Card.A = () => <a />;")).toBe(false);
  });

  test("a function that calls a hook is already called as one", () => {
    expect(isCalled("A(); function A() { return useB(); }")).toBe(false);
  });
});

test("unique names avoid every name in the module, however it is spelled", () => {
  const source = `import { _t } from "m"; type _t2 = 1; f((\\u005ft3) => <_t4.a />); ${A}`;
  const names = askLast(source, ({ module }) => [module.uniqueName("_t"), module.uniqueName("t")]);
  expect(names).toEqual(["_t5", "_t6"]);
});

test.each([
  ["export const A = memo(() => <a />);", "always"],
  ["export const A = (R.forwardRef as F)((p, ref) => <a />);", "always"],
  ["function A(p, ref) { return <a />; } export default R.forwardRef(A);", "always"],
  ["function A() { return <a />; } export default memo(A);", "always"],
  ["function A() { return <a />; } export default memo(A); export { A };", "tentative"],
  ["function A() { return <a />; } export default memo(A); keep(A);", "tentative"],
  ["export const A = other.memo(() => <a />);", "tentative"],
  ["function make(memo) { return memo(() => <a />); }", "never"],
  ["export default () => <a />;", "tentative"],
  ["export function A({ A }) { return <A />; }", "tentative"],
  ["export let A = () => <a />; A = other;", "tentative"],
  ["for (const k of keys) kit[k].A = () => <a />;", "never"],
  ["export function useA() { return [useB()]; }", "tentative"],
  ["export function useA() { return [R.useContext(B)]; }", "tentative"],
  ["export function useA() { return [R.useState()]; }", "kept"],
  ["function make(hooks) { hooks.useA = () => [useB()]; }", "never"],
  ["function make(hooks) { hooks.useA = () => [R.useRef()]; }", "kept"],
  ["export function useA() { return [R.use(B)]; }", "tentative"],
  ["export const A = other.forwardRef((p, ref) => <a />);", "tentative"],
  ["export function A(p, ref) { return <a />; }", "tentative"],
])("a cache for %s: %s", (source, expected) => {
  const module = `import R, { memo } from "react"; ${source}`;
  expect(askLast(module, ({ target }) => target.caching)).toBe(expected);
});

test.each([
  ["export default () => <a />;", "tentative"],
  ["export function useA() { return [R.useState()]; }", "always"],
  ["export function useA() { const b = api.useB(); return [b]; }", "never"],
  ["export const A = memo((p, ref) => <a />);", "never"],
  ["export const A = other.forwardRef((p, ref) => <a />);", "never"],
  ["export const A = other.memo((...all) => <a />);", "never"],
  ['export default () => { "use strict"; return <a />; };', "never"],
])("a cache on React 18 for %s: %s", (source, expected) => {
  const module = `import R, { memo } from "react"; import api from "api"; ${source}`;
  expect(askLast(module, ({ target }) => target.caching, { target: "18" })).toBe(expected);
});
