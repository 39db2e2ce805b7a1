import { compile, evaluate, toScript } from "@rote/testkit";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { loadReact, VERSIONS } from "./react-versions.js";

const HEAD = `
  import React, { createContext, forwardRef, memo, useEffect, useMemo, useState } from "react";
  import { note } from "probe";
  const Leaf = ({ text }) => { note("leaf"); return <i>{text}</i>; };`;

/** Each exports `Tag`, which calls no hook. React may skip `Leaf` only if `Tag` has a cache. */
const CACHED = {
  "a declaration": `export function Tag({ text }) { return <Leaf text={text} />; }`,
  "an arrow": `export const Tag = props => <Leaf text={props.text} />;`,
  "no parameter": `export const Tag = () => <Leaf text="a" />;`,
  "a default": `export function Tag({ text, more = [] } = {},) { return <Leaf text={text} more={more} />; }`,
  "a directive": `export function Tag(props) { "use strict"; return <Leaf text={props.text} />; }`,
  "React's memo": `export const Tag = React.memo(({ text }) => <Leaf text={text} />);`,
  "another memo": `const kit = { memo: (f) => f }; export const Tag = kit.memo(({ text }) => <Leaf text={text} />);`,
  forwardRef: `export const Tag = forwardRef(({ text }, ref) => <Leaf text={text} to={ref} />);`,
  "forwardRef by name": `function Inner({ text }, ref) { return <Leaf text={text} to={ref} />; }
    Inner.displayName = "Tag"; export const Tag = forwardRef(Inner);`,
  "JSX in a callback": `export function Tag({ text }) { return [text].map((one) => <Leaf key={one} text={one} />); }`,
};

const VIEWS = `${HEAD}
  export function Bold({ text }) { return <b>{text}</b>; }
  export const Struck = ({ text }) => <s>{text}</s>;
  export const Rule = () => <hr />;
  export function Field({ text }, ref) { return <u ref={ref}>{text}</u>; }
  export const Linked = forwardRef(Field);
  const kit = { memo: (f) => f, forwardRef: (f) => f };
  export const quote = kit.memo((text) => <q>{text}</q>);
  export const cite = kit.forwardRef((text, ref) => <cite>{text}</cite>);
  export const Steps = memo(function Step({ text }) { return <div>{text}{text.length > 1 && Step({ text: text.slice(1) })}</div>; });
  export const labelled = (label) => (props) => { const [n] = useState(1); return <em>{label}{n}</em>; };
  export const watching = () => (props) => {
    const range = useMemo(() => [props.from], [props.from]);
    useEffect(() => note("effect"), [range]);
    return <em>{range}</em>;
  };
  export function useBadge(text) { return <sup>{text}</sup>; }
  export function usePair(text) { const [n] = useState(1); return [text, n]; }
  export const hooks = { useWord: (text) => { useState(); return { text }; } };
  export const make = (label) => { function Made() { return <b>{label}</b>; } return Made; };
  export const pages = {};
  pages.First = () => <h1>first</h1>;
  pages.Second = () => <h1>second</h1>;
  export const titled = (title) => kit.memo(() => <h2>{title}</h2>);
  export function Menu() { return [{ icon: () => <b /> }]; }
  export function Style() { const style = { icon: () => <b /> }; return style; }
  const settings = { useCompact: () => true };
  export function useGap(size) { const compact = settings.useCompact(); return [compact, size]; }
  export const steps = [useGap];
  const Mood = createContext("calm");
  const naming = (name) => { function useName() { React.useContext(Mood); return { name }; } return useName; };
  const counting = (name) => { const useCount = () => { const [n] = useState(0); return { name, n }; }; return useCount; };
  export const useLeft = naming("left"), useRight = naming("right");
  export const useUp = counting("up"), useDown = counting("down");
  export function useBag() { return useMemo(() => new Set(), []); }
  export function useSetter() { const [, set] = useState(); return { set }; }
  export default ({ text }) => <small>{text}</small>;`;

/** The body of a component that another module has, and that uses those as plain functions. */
const CALLERS = {
  "one of two": `return (on ? V.Bold : V.Struck)({ text: "same" });`,
  "in a branch": `return <div>{on && V.Bold({ text })}{on || V.Rule()}{on && V.default({ text })}</div>;`,
  "with nothing for props": `return <div>{on && V.Rule(undefined)}{V.Bold({ text })}</div>;`,
  "from map": `return <div>{(on ? [{ text }] : []).map(V.Bold)[0]}{V.Struck({ text })}</div>;`,
  "from Array.from": `return <div>{Array.from(on ? [{ text }] : [], V.Bold)[0]}{V.Struck({ text })}</div>;`,
  "with more arguments": `return (on ? V.Bold : V.Struck)({ text: "same" }, undefined, undefined);`,
  "with a state object": `return (on ? V.Bold : V.Struck)({ text: "same" }, { on });`,
  "in an effect": `useEffect(() => note(V.Bold({ text }).type, V.quote(text).type, V.cite(text, null).type)); return null;`,
  "with a ref": `return <div>{on && V.Field({ text }, null)}{V.Struck({ text })}<V.Linked text={text} /></div>;`,
  "through a ref that comes and goes": `return <Forwarded ref={on ? box : null} text={text} />;`,
  "by its own name": `return <V.Steps text={on ? "abc" : "a"} />;`,
  "a closure made in render": `return V.labelled(on ? "on" : "off")({});`,
  "a closure with a useMemo": `return V.watching()({ from: 1 });`,
  "ahead of hooks": `const tag = on && V.Bold({ text }); return <div>{tag}{JSON.stringify([V.usePair(text), V.hooks.useWord(text)])}</div>;`,
  "in a class": `return <Classic text={text} />;`,
  "a factory's component": `return V.make(on ? "on" : "off")({});`,
  "with a forwarded undefined": `return (on ? V.pages.First : V.pages.Second)({}, undefined);`,
  "with a forwarded undefined, in an effect": `useEffect(() => note(V.default({ text }, undefined).type)); return null;`,
  "with an empty object, in an effect": `useEffect(() => note(V.Bold({ text }, {}).type)); return null;`,
  "with React's own arguments": `return (on ? V.pages.First : V.pages.Second)(...arguments);`,
  "nameless closures of one function": `return V.titled(on ? "on" : "off")(...arguments);`,
  "a factory of arrays": `const menu = V.Menu(); menu.push(text); return <p>{menu.length}</p>;`,
  "a factory of objects": `const style = V.Style(); style[text] = 1; return <p>{Object.keys(style)}</p>;`,
  "a method that is no hook": `useEffect(() => note(V.steps.map((step) => step(text)))); return null;`,
  "ahead of hooks from one factory": `const tag = on && V.Bold({ text });
    return <div>{tag}{JSON.stringify([V.useUp(), V.useDown(), V.useLeft(), V.useRight()])}</div>;`,
  "ahead of two calls of one hook": `const tag = on && V.Bold({ text });
    const now = [V.useBag(), V.useBag(), V.useSetter().set, V.useSetter().set], [first] = useState(now);
    return <div>{tag}{now.map((one) => first.indexOf(one)).join()}</div>;`,
  "a hook in name only": `return <div>{on && V.useBadge(text)}</div>;`,
};

const BUILDS = VERSIONS.flatMap((version) =>
  ["development", "production"].map((mode) => [version, mode] as const),
);

describe.each(BUILDS)("on React %s, in %s", (version, mode) => {
  const target = version.slice(0, 2);
  let react;
  let notes = [];
  beforeAll(() => {
    // React keeps the console that it is loaded with.
    const spy = vi.spyOn(console, "error").mockImplementation((text) => {
      // React 19 remarks on this in development, when a cache passes to another function.
      if (!String(text).startsWith("Expected a constant size")) notes.push(String(text));
    });
    react = loadReact(version, mode);
    return () => spy.mockRestore();
  });

  /** What the client shows after each render, what the server gives, and what was noted. */
  function observe(load, renders) {
    notes = [];
    const App = load({ probe: { note: (...values) => void notes.push(values.join()) } });
    const { render } = react.mount();
    const pages = renders.map((props) => render(App, props));
    // A render runs the effects that the one before has left.
    render(() => null);
    return { pages, notes: [...notes], server: react.toHtml(App, renders[0]) };
  }

  function expectCached(text, settings) {
    const source = `${HEAD} ${text}`;
    const renders = [1, 2, 3].map((tick) => ({ text: "a", tick }));
    const [written, compiled] = [source, compile(source, settings).code].map((code) =>
      observe((modules) => react.run(code, modules).Tag, renders),
    );
    expect(written.notes).toEqual(["leaf", "leaf", "leaf"]);
    expect(compiled).toEqual({ ...written, notes: ["leaf"] });
  }

  test.each(Object.entries(CACHED))("React's own call has a cache: %s", (_, text) => {
    expectCached(text, { options: { target } });
    expectCached(text, { route: "babel", options: { target, sharedRuntime: true } });
  });

  test("so has code that was compiled for the oldest React, with the shared runtime", () => {
    expectCached(CACHED["an arrow"], { options: { target: "17", sharedRuntime: true } });
  });

  test.each(Object.entries(CALLERS))("a plain call does as its source: %s", (_, body) => {
    const options = { target, sharedRuntime: true };
    const app = `${HEAD}
      import * as V from "views";
      const box = React.createRef(), Forwarded = forwardRef((props, ref) => V.Bold(props, ref));
      class Classic extends React.Component { render() { return V.Bold(this.props); } }
      export function App({ on, text }) { useState(); ${body} }`;
    const renders = [true, false, true, true].map((on, index) => ({ on, text: `t${index >> 1}` }));
    const [written, compiled] = [VIEWS, compile(VIEWS, { options }).code].map((code) =>
      observe(
        (modules) => react.run(app, { ...modules, views: react.run(code, modules) }).App,
        renders,
      ),
    );
    expect(compiled).toEqual(written);
  });

  test("a higher-order component's result shows what has changed outside it", () => {
    const source = `import { read } from "clock";
      const stamped = (Inner) => (props) => <Inner title={read()} />;
      export const Tag = stamped("time");`;
    let time = 0;
    const clock = { read: () => time++ };
    const { Tag } = react.run(compile(source, { options: { target } }).code, { clock });
    const { render } = react.mount();
    expect(render(Tag)).not.toBe(render(Tag));
  });

  test("a hook keeps its cache in a CommonJS module", () => {
    const source = `const React = require("react");
      exports.useBox = function () { const [n] = React.useState(1); return [n]; };`;
    const { code } = compile(source, { filename: "a.cjs", options: { target } });
    const { useBox } = react.run(code);
    const boxes = new Set();
    const App = () => (boxes.add(useBox()), null);
    const { render } = react.mount();
    for (const tick of [1, 2]) render(App, { tick });
    expect(code).not.toContain("import");
    expect(boxes.size).toBe(1);
  });

  test.runIf(target === "19")("a plain call within a render has a cache too", () => {
    const wrapped = `function Inner({ text }) { return <Leaf text={text} />; }
      const call = (view) => function (props) { "use no memo"; return view(props); };
      export const Tag = call(Inner);`;
    expectCached(wrapped, { options: { target } });
  });

  test("outside any render, with its length and name as written", () => {
    const { Bold, Struck, Rule } = react.run(compile(VIEWS, { options: { target } }).code, {
      probe: {},
    });
    expect([Bold, Struck, Rule].map((view) => [view.name, view.length, view({}).type])).toEqual([
      ["Bold", 1, "b"],
      ["Struck", 1, "s"],
      ["Rule", 0, "hr"],
    ]);
  });
});

test("in sloppy mode, `arguments` still follows the parameter", () => {
  const source = `exports.Tag = function (props) { props = "new"; return <b title={arguments[0]}><hr id={props} /></b>; };`;
  const { code } = compile(source, { filename: "a.cjs", options: { target: "18" } });
  expect(code).toContain("_byReact(");
  const modules = { "react-compiler-runtime": {} };
  expect(evaluate(toScript(code, "a.cjs"), modules).Tag("old").props.title).toBe("new");
});

test("the added parameter leaves a function's TypeScript type as it was", () => {
  const { code } = compile("export default (props: Props) => <b>{props.text}</b>;", {
    options: { target: "18" },
  });
  expect(code).toContain("(props: Props, ...args: []) =>");
});
