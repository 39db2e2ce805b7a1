import { compile, loadDom } from "@rote/testkit";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { latch } from "../src/index.js";
import { loadReact } from "./react-versions.js";

describe("the helper", () => {
  beforeAll(() => void loadDom());

  /** One component's renders. Each gives the latch, which the caller may commit. */
  function component() {
    const cache = [];
    return (...variables) => latch(cache, 0, () => variables);
  }

  test("is the same function in each render, and reads the last that was committed", () => {
    const render = component();
    const latest = render(1);
    latest.commit();
    expect(render(2)).toBe(latest);
    expect(latest()).toEqual([1]);
    latest.commit();
    expect(latest()).toEqual([2]);
  });

  test("commits the render that an effect came from, though another has begun", () => {
    const render = component();
    render(1).commit();
    const { commit } = render(2);
    const latest = render(3);
    commit();
    expect(latest()).toEqual([2]);
  });

  test("gives React a new effect in each render, with no cleanup", () => {
    const render = component();
    const { commit } = render(1);
    expect(render(1).commit).not.toBe(commit);
    expect(commit()).toBeUndefined();
  });

  test("relays arguments and the result to the committed function", () => {
    const render = component();
    const [add, multiply] = [(x, y) => x + y, (x, y) => x * y];
    const relay = render(add)(0, add);
    const latest = render(multiply);
    expect(latest(0, multiply)).toBe(relay);
    expect(relay(2, 3)).toBe(5);
    latest.commit();
    expect(relay(2, 3)).toBe(6);
  });

  test.each([[undefined], [null], [false], ["text"]])(
    "gives %s back in place of a relay",
    (value) => {
      expect(component()(value)(0, value)).toBe(value);
    },
  );

  test("hides a commit from the rest of one dispatch, but not from a nested or a later one", () => {
    const render = component();
    const latest = render(1);
    const [outer, inner] = [document.createElement("b"), document.createElement("i")];
    const seen = [];
    inner.addEventListener("click", () => seen.push(...latest()));
    outer.addEventListener("click", () => {
      render(2).commit();
      render(3).commit();
      inner.click();
      seen.push(...latest());
    });
    outer.click();
    inner.click();
    expect(seen).toEqual([3, 1, 3]);
  });
});

const APP = `
  import { createContext, startTransition, StrictMode, Suspense, useContext, useLayoutEffect, useRef, useState } from "react";
  import { flushSync } from "react-dom";
  import { note, rendered } from "probe";

  function Row({ onPick }) { rendered(); return <button onClick={onPick} />; }
  export function Counter() {
    const [count, setCount] = useState(0);
    return <p>{count}<Row onPick={() => { note(count); setCount(count + 1); }} /></p>;
  }
  export const Strict = () => <StrictMode><Counter /></StrictMode>;

  export function Flushing() {
    const [count, setCount] = useState(0);
    const bump = () => { note(count); flushSync(() => setCount(count + 1)); };
    return <p onClick={bump}><Row onPick={bump} /></p>;
  }

  const never = new Promise(() => {});
  function Gate({ isShut }) { if (isShut) throw never; return null; }
  export function Pending() {
    const [count, setCount] = useState(0);
    const bump = () => { note(count); startTransition(() => setCount(count + 1)); };
    return <><Row onPick={bump} /><Suspense><Gate isShut={count > 0} /></Suspense></>;
  }

  function Clicker({ on, onClick }) {
    const node = useRef(null);
    useLayoutEffect(() => node.current.click(), [on]);
    return <i ref={node} onClick={onClick} />;
  }
  export function Early({ n }) {
    const [base] = useState(10);
    return <Clicker on={n} onClick={() => note(base + n)} />;
  }

  const Cart = createContext(null);
  function Card() { const { add } = useContext(Cart); return <Row onPick={() => add(1)} />; }
  export const views = { Card };
  export function Shop({ Content }) {
    const [count, setCount] = useState(0);
    const add = (step) => { note(count); setCount(count + step); };
    return <Cart.Provider value={{ add }}><Content count={count} /></Cart.Provider>;
  }`;

describe.each([
  ["18", "development", false],
  ["18", "production", true],
  ["19.0", "development", true],
  ["19", "production", false],
] as const)("on React %s in %s, with the shared runtime: %s", (version, mode, sharedRuntime) => {
  let react, code;
  beforeAll(() => {
    react = loadReact(version, mode);
    const options = { target: version === "18" ? "18" : "19", sharedRuntime } as const;
    code = compile(APP, { options }).code;
  });

  afterEach(() => void vi.restoreAllMocks());

  function start() {
    const [notes, rendered] = [[], vi.fn()];
    const app = react.run(code, { probe: { note: (value) => void notes.push(value), rendered } });
    const { container, render } = react.mount();
    const click = (times) => {
      while (times--) react.act(() => container.querySelector("button").click());
    };
    return { app, notes, rendered, render, click };
  }

  test.each(["Counter", "Strict"])("%s's handler sees each state, and its row stays", (name) => {
    const { app, notes, rendered, render, click } = start();
    render(app[name]);
    rendered.mockClear();
    click(3);
    expect(notes).toEqual([0, 1, 2]);
    expect(rendered).not.toHaveBeenCalled();
  });

  test("a handler that is reached after flushSync sees the render that the event began in", () => {
    const { app, notes, render, click } = start();
    render(app.Flushing);
    click(2);
    expect(notes).toEqual([0, 0, 1, 1]);
  });

  test("a transition that never commits is not seen", () => {
    const { app, notes, render, click } = start();
    render(app.Pending);
    click(3);
    expect(notes).toEqual([0, 0, 0]);
  });

  test("an event from a child's layout effect sees the render that is being committed", () => {
    const { app, notes, render } = start();
    render(app.Early, { n: 1 });
    render(app.Early, { n: 2 });
    expect(notes).toEqual([11, 12]);
  });

  test("a server renders it without a warning", () => {
    const error = vi.spyOn(console, "error");
    expect(react.toHtml(start().app.Counter)).toBe("<p>0<button></button></p>");
    expect(error).not.toHaveBeenCalled();
  });

  test("a component whose only hook is useContext keeps its row on React 19", () => {
    const { app, notes, rendered, render, click } = start();
    render(app.Shop, { Content: app.views.Card });
    click(3);
    expect(notes).toEqual([0, 1, 2]);
    expect(rendered).toHaveBeenCalledTimes(version === "18" ? 4 : 1);
  });

  test("that component may be called plainly in a branch", () => {
    const { app, notes, render, click } = start();
    const { createElement, useState } = react.React;
    const { Card } = app.views;
    function Content({ count }) {
      useState();
      return count % 2 ? Card({}) : createElement(Card);
    }
    vi.spyOn(console, "error").mockImplementation(() => {});
    render(app.Shop, { Content });
    click(4);
    expect(notes).toEqual([0, 1, 2, 3]);
  });
});
