import { transform } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { diagnose } from "./check.js";

const environment = {
  validateUncompiledFunctions: true,
  validateHookConventions: true,
  validateDependencyLists: true,
  validateExhaustiveEffectDependencies: "missing-only",
};

const codes = (source, options) =>
  diagnose(source, { environment, ...options }).map(({ code }) => code);

describe.each([
  ["opted out", (body) => `function A(props) { "use no memo"; ${body} }`],
  ["in a file that opts out", (body) => `"use no memo"; function A(props) { ${body} }`],
  ["an observer", (body) => `const A = observer((props) => { ${body} });`],
  ["returned", (body) => `const withA = (B) => (props) => { ${body} };`],
  ["wrapped", (body) => `export default connect()(function A(props) { ${body} });`],
  ["a method", (body) => `const views = { A(props) { ${body} } };`],
  ["a story", (body) => `export const Story = { render: (props) => { ${body} } };`],
  ["made in a class", (body) => `class B { make() { return function A(props) { ${body} }; } }`],
  [
    "in another that opts out",
    (body) => `function B() { "use no memo"; useB(); function A(props) { ${body} } return <A />; }`,
  ],
])("a component that is %s", (_name, wrap) => {
  const lint = (body) => codes(wrap(`${body} return <a />;`), { filename: "a.stories.tsx" });

  test.each([
    ["useEffect(() => f(props.a), [props.a]);"],
    ["if (props.a) useA();", "conditional-hook"],
    ["useEffect(() => f(props.a), []);", "missing-effect-dependency"],
    ["const a = {}; useEffect(() => f(a), [a]);", "unstable-dependency"],
    ["const ref = useRef(); ref.current = props.a;", "ref-written-in-render"],
  ])("%s", (body, ...expected) => expect(lint(body)).toEqual(expected));
});

test.each([
  ["function load() { useA(); }", "hook-in-plain-function"],
  ["const a = { render() { useA(); return <a />; } };", "hook-in-plain-function"],
  ["function load(a) { return use(a); }", "hook-in-plain-function"],
  ["function load(a) { return a.map(() => useA()); }", "hook-in-plain-function"],
  [
    "function load(a) { useEffect(() => f(a), []); }",
    "hook-in-plain-function",
    "missing-effect-dependency",
  ],
  ["class A { useA() { useB(); } }", "hook-in-class"],
  ["function load(get = () => useA()) {}", "hook-in-plain-function"],
  ["class A { #a = () => useA(); }", "hook-in-class"],
  ["class A { a = () => useA(); }", "hook-in-class"],
  ["class A extends B { render() { return super.render(useA()); } }", "hook-in-class"],
  ["function A() { class B { b() { useB(); } } return <B />; }", "hook-in-class"],
  ["useA(React.useB());", "hook-at-top-level", "hook-at-top-level"],
  ["async function A() { useA(); return <a />; }", "hook-in-async-function"],
  ["test('a', () => { for (const a of b) useA(a); });", "hook-in-loop"],
  ["test('a', async () => { renderHook(() => useA()); useFakeServer(); });"],
  ["function setUp() { const clock = sinon.useFakeTimers(); } app.useGlobalPipes();"],
  ["const fixtures = { page: async (_, use) => { await use(1); } };"],
  ["const row = memo(function row() { useA(); return <a />; });"],
  ["function A() { try { f(); } finally { useA(); } }"],
  ['import { use } from "chai"; use(plugin);'],
  [
    'import { useEffect as after } from "react"; function useA(a) { useB(); after(() => f(a), []); }',
    "missing-effect-dependency",
  ],
  ["Card.Header = () => { 'use no memo'; useA(); return <a />; };"],
  ["const A = observer(({ store }) => <a onClick={() => { store.count = 1; }} />);"],
  ["async function A() { return <a>{await load()}</a>; }"],
  ["function load() { eval(useA()); }"],
])("%s", (source, ...expected) => expect(codes(source)).toEqual(expected));

test("where the mode leaves a function out, only its hooks are checked", () => {
  const source = "function A(props) { props.a = 1; if (props.b) useB(); return <a />; }";
  expect(codes(source, { compilationMode: "annotation" })).toEqual(["conditional-hook"]);
});

test("a plain function may call no hook even where it is compiled", () => {
  expect(codes("function load() { useA(); }", { compilationMode: "all" })).toEqual([
    "hook-in-plain-function",
  ]);
});

test("a build does none of this, and the option changes no output", () => {
  const source = `function load(a) { return useA(a); } useB();
    function A({ a }) { return <a>{load(a)}</a>; }`;
  expect(diagnose(source)).toEqual([]);
  expect(transform(source, { environment }).code).toBe(transform(source).code);
});

test("an effect event stays one in a variable that is reassigned", () => {
  const source =
    "function A(p) { let on = useEffectEvent(f); if (p.off) on = null; return <B on={on} />; }";
  expect(codes(source)).toEqual(["effect-event-outside-effect"]);
});
