import { describe, expect, test } from "vitest";
import { run } from "./run.js";

function chosen(source, options) {
  return run(source, options).outcomes.map(({ report: { name, kind, status, diagnostics } }) =>
    [name ?? "anonymous", status === "compiled" ? kind : (diagnostics[0]?.code ?? status)].join(
      " ",
    ),
  );
}

describe("infer", () => {
  test.each([
    ["function A() { return <a />; }", "A component"],
    ["export const A = (props, forwardedRef) => <></>;", "A component"],
    ["function A({ x } = {}) { useEffect(x); }", "A component"],
    ["function Ärger() { return <a />; }", "Ärger component"],
    ["function useA(a, b, c) { return { x: React.useState() }; }", "useA hook"],
    ["const a = React.memo(forwardRef((p, r) => <a />));", "a component"],
    [
      'import { memo as m } from "react"; export default m(function A() { useB(); });',
      "A component",
    ],
    ["const A = ((p) => <a />) as FC;", "A component"],
    ["const A = forwardRef(((p, r) => <a />) satisfies F) as G;", "A component"],
    ["let A; A = () => <a />;", "A component"],
    ["Card.Header = () => <a />;", "Header component"],
    ["export default function ({ a }) { return <a />; }", "anonymous component"],
    ["export default (props) => <a />;", "anonymous component"],
    ["export default (a, b) => ({ a: useB(b) });", "anonymous hook"],
    ["module.exports = () => <a />;", "anonymous component"],
    ["function make() { if (on) { const A = () => <a />; } }", "A component"],
    ["const o = { make() { function A() { return <a />; } } };", "A component"],
    ["function A() { const B = () => <b />; return <B />; }", "A component"],
    ["function A({ rows }) { return rows.map((row) => <a />); }", "A component"],
    [
      "const A = memo(({ rows }) => { const cell = () => <a />; return rows.map(cell); });",
      "A component",
    ],
    ["function Make() { return memo(() => <a />); }", "anonymous component"],
    ["function Make() { const B = () => <b />; return wrap(B, () => <a />); }", "B component"],
    ["function useA() { return use(promise); }", "useA hook"],
    ['import { api } from "a"; function useA() { return api.b.c.useQuery(); }', "useA hook"],
    [
      "function A({ a }) { const all = a?.map(() => <a />); return a ? all : null; }",
      "A component",
    ],
    ["function A({ a }) { return a.map((b) => b.map(() => <a />)).reverse(); }", "A component"],
    ['function helper() { "use memo"; return []; }', "helper other"],
  ])("takes %s", (source, expected) => expect(chosen(source)).toEqual([expected]));

  test.each([
    "function a() { return <a />; }",
    "function A() { return render(); }",
    "function A() { return () => <a />; }",
    "function A() { return [{ cell: () => <a /> }]; }",
    "function A() { const kit = { icon: () => <a /> }; return kit; }",
    "function A({ a }) { return a.map((id) => ({ id, icon: <a /> })); }",
    "function A({ a }) { return a.map(() => () => <a />); }",
    "function A({ a }) { const shown = a.map(() => <a />); keep(shown); return a; }",
    "function A() { return watch((value) => <a />); }",
    "function A(a, b) { return <a />; }",
    "function A(...args) { return <a />; }",
    "function A(n: number) { return <a />; }",
    "function A() { return { a: <a /> }; }",
    "function useProgram(gl, p) { gl.useProgram(p); }",
    "function useA() { const clock = jest.useFakeTimers(); return [clock]; }",
    'import { use } from "chai"; function useA() { return [use(plugin)]; }',
    'jest.mock("a", () => (props) => <a />);',
    'jest.mock("a", () => ({ A: () => <a /> }));',
    "function useA() { jest.useFakeTimers(); }",
    "function make() { return function useA() { useB(); }; }",
    "class C { m = () => { const A = () => <a />; }; }",
    "export default (row) => <tr />;",
    "memo(A, () => <a />);",
    'import { c } from "react/compiler-runtime"; function A() { return <a />; }',
    'const { c: _c } = require("react-compiler-runtime"); function A() { return <a />; }',
  ])("passes over %s", (source) => expect(chosen(source)).toEqual([]));

  test("a file's name speaks for its anonymous default export", () => {
    expect(chosen("export default (row) => <tr />;", { filename: "a/Row/index.jsx" })).toEqual([
      "anonymous component",
    ]);
    expect(chosen("export default () => useB();", { filename: "a\\use-a.js" })).toEqual([
      "anonymous hook",
    ]);
  });
});

test.each([
  ["infer", ["A component", "B component"]],
  ["annotation", ["B component"]],
  ["syntax", ["B component"]],
  ["all", ["A component", "B component", "helper other"]],
])("mode %s", (compilationMode, expected) => {
  const source = `const A = () => <a />; function B() { "use forget"; return <b />; } function helper() {}`;
  expect(chosen(source, { compilationMode })).toEqual(expected);
});

describe("what is passed over", () => {
  const reasons = (source, options) =>
    run(source, options).passedOver.map(({ name, kind, reason }) => `${name} ${kind} ${reason}`);

  test.each([
    ["class A { render() { return <a />; } }", "A component class-component"],
    ["class C { static A = () => <a />; }", "A component in-class"],
    ["function A() { const B = () => <b />; return <B />; }", "B component nested"],
    ["const o = { useA() { useB(); } };", "useA hook method"],
    ["class A { render = () => <a />; }", "A component class-component"],
    ["const views = { A: () => <a /> };", "A component property"],
    ["const withA = (B) => (props) => <B {...props} />;", "null component returned"],
    ["const withA = (B) => ({ a, ...rest }) => <B {...rest} />;", "null component returned"],
    ["export default connect()(({ a }) => <a />);", "null component argument"],
    ["const A = styled(({ a }) => <a />);", "null component argument"],
    ["const A = on ? (p) => <a /> : B;", "null component expression"],
    ["function FAQ({ items }) { return items.map(show); }", "FAQ component no-jsx-or-hook"],
    ["const make = () => ({ A: () => <a /> });", "A component property"],
    ["const make = () => function useA() { useB(); };", "useA hook returned"],
    ["const withA = (B) => (props, ref) => <B />;", "null component returned"],
    ["connect(function A() { return <a />; });", "A component argument"],
    ["async function A() { return <a />; }", "A component async"],
    ["function A(a, b) { return <a />; }", "A component parameters"],
    ["function A() { return { a: <a /> }; }", "A component result"],
    ["function row() { useB(); return <a />; }", "row component name"],
    ["export default (row) => <tr />;", "null component name"],
    ["function useA(store) { return store.useB(); }", "useA hook uncertain-hook"],
    ["function A(props) { return createElement(B, props); }", "A component no-jsx-or-hook"],
    ["function useA(a) { return [a]; }", "useA hook no-jsx-or-hook"],
  ])("%s", (source, expected) => expect(reasons(source)).toEqual([expected]));

  test("in a mode that needs a directive", () => {
    const options = { compilationMode: "annotation" };
    expect(reasons("const A = () => <a />;", options)).toEqual(["A component mode"]);
  });

  test.each([
    "function Point(x) { this.x = x; }",
    "function Sum(a) { return a + 1; }",
    "const NOW = () => Date.now();",
    "const Rows = rows.map(({ id }) => <tr />);",
    "const renderRow = (row) => <tr />;",
    "const TO_KEY = (row) => row.id;",
    "class Report { render() { return text; } }",
    'function A() { "use no memo"; return <a />; }',
    "function A() { return <B render={(props) => <a />} items={map((props) => <b />)} />; }",
  ])("nothing in %s", (source) => expect(reasons(source)).toEqual([]));
});

describe("directives", () => {
  const nested = `function A() { "use no memo"; function B() { "use memo"; return <b />; } return <B />; }`;
  const A = "function A() { return <a />; }";

  test.each([
    [nested, {}, ["A opted-out", "B opted-out"]],
    [nested, { ignoreUseNoForget: true }, ["A component"]],
    [nested, { customOptOutDirectives: ["widget"] }, ["A component"]],
    [`"widget"; ${A}`, { customOptOutDirectives: ["widget"] }, ["A opted-out"]],
    [`"use no forget"; ${A}`, { ignoreUseNoForget: true }, ["A opted-out"]],
    [`"use memo"; ${A} function b() {}`, { compilationMode: "annotation" }, ["A component"]],
    [`function f() { "worklet"; return []; }`, { compilationMode: "all" }, ["f opted-out"]],
    [`function f() { "use memo if(on)"; }`, {}, []],
    [`function f() { "use memo if(on)"; }`, { dynamicGating: { source: "s" } }, ["f other"]],
    [
      `function f() { "use memo if(a.b)"; }`,
      { dynamicGating: { source: "s" } },
      ["f bad-gate-name"],
    ],
    [
      `function f() { "use memo if(a)"; "use memo if(b)"; }`,
      { dynamicGating: { source: "s" } },
      ["f several-gates"],
    ],
  ])("%s with %j", (source, options, expected) =>
    expect(chosen(source, options)).toEqual(expected),
  );
});

describe("refusals", () => {
  test.each([
    "function A() { return <a />; } export default observer(A);",
    "const A = observer(() => <a />);",
    "const A = mobx.observer(forwardRef((p, ref) => <a />));",
    "const A = forwardRef((p, ref) => <a />); const B = A; export default observer(B as C);",
    'import { observer as o } from "mobx-react"; const A = () => <a />; export default o(memo(A));',
  ])("MobX: %s", (source) => {
    expect(run(source)).toMatchObject({ outcomes: [], passedOver: [{ reason: "observer" }] });
  });

  test.each([
    ['const A = observer(() => { "use memo"; return <a />; });', "A observer-component"],
    ['"use client"; async function A() { return <a />; }', "A async-or-generator"],
    ["async function useA() { return useB(); }", "useA async-or-generator"],
  ])("says why it leaves %s", (source, expected) => expect(chosen(source)).toEqual([expected]));

  test("a function within one that is left alone can be compiled", () => {
    expect(chosen("function* A() { const B = () => <b />; return <B />; }")).toEqual([
      "A async-or-generator",
      "B component",
    ]);
  });

  test("a suppression skips a function only where an option asks for that", () => {
    const source = `function A() {
      // eslint-disable-next-line react-hooks/exhaustive-deps, my/rule
      return <a />;
    }
    function B() {
      // $FlowFixMe[react-rule-hook]
      return <b />;
    }`;
    expect(chosen(source)).toEqual(["A component", "B component"]);
    expect(chosen(source, { eslintSuppressionRules: ["my/rule"] })).toEqual([
      "A suppressed-rule",
      "B component",
    ]);
    expect(chosen(source, { flowSuppressions: true })).toEqual([
      "A component",
      "B suppressed-rule",
    ]);
  });
});
