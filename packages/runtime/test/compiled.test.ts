import { transformSync } from "@babel/core";
import { compile } from "@rote/testkit";
import refreshPlugin from "react-refresh/babel";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { loadReact, VERSIONS } from "./react-versions.js";

const TABLE = `
  import { useState } from "react";
  import { log } from "spy";
  function Row({ row, onPick, ...rest }) {
    log(row.id);
    return <li onClick={onPick} {...rest}>{row.id}</li>;
  }
  export function Table({ rows }) {
    const [picked, pick] = useState(null);
    return <ul>{rows.map((row) => (
      <Row key={row.id} row={row} title={row.id === picked ? "on" : undefined} onPick={() => pick(row.id)} />
    ))}</ul>;
  }`;

/** Each edit moves the slots, or changes their number, and keeps the order of the hooks. */
const EDITS = [
  ["return <p>one {n}</p>;", "<p>one 1</p>"],
  ["return <p>two {n}</p>;", "<p>two 1</p>"],
  [
    "const style = { top: n }; return <p style={style}><b>{[a].map((x) => <i key={x}>{x}</i>)}</b></p>;",
    '<p style="top: 1px;"><b><i>a</i></b></p>',
  ],
  ["const list = []; list.push(a, n); return <q>{list}</q>;", "<q>a1</q>"],
  ["return <hr />;", "<hr>"],
];

describe.each(VERSIONS)("on React %s", (version) => {
  const target = version.slice(0, 2);
  let react;
  beforeAll(() => void (react = loadReact(version)));

  describe.each([false, true])("with sharedRuntime %s", (sharedRuntime) => {
    test("only the row that changes is rendered again", () => {
      const { code } = compile(TABLE, { options: { target, sharedRuntime } });
      const log = vi.fn();
      const { Table } = react.run(code, { spy: { log } });
      const { container, render } = react.mount();
      document.body.append(container);
      const [a, b, c] = [{ id: "a" }, { id: "b" }, { id: "c" }];
      render(Table, { rows: [a, b] });
      react.act(() => container.querySelector("li").click());
      expect(render(Table, { rows: [c, b, a] })).toBe(
        '<ul><li>c</li><li>b</li><li title="on">a</li></ul>',
      );
      expect(log.mock.calls.flat()).toEqual(["a", "b", "a", "c"]);
    });

    test("Fast Refresh shows each edit and keeps the state", () => {
      const { refresh, act } = react;
      const environment = { enableResetCacheOnSourceFileChanges: true };
      const load = (body) => {
        const source = `
          import { useState } from "react";
          function useContent(a, n) { useState(); ${body} }
          export function App({ a }) {
            const [n, setN] = useState(0);
            if (n === 0 && globalThis.isFirstLoad) setN(1);
            const content = useContent(a, n);
            return <main>{content}{(() => { ${body} })()}</main>;
          }`;
        const { code } = transformSync(
          compile(source, { options: { target, sharedRuntime, environment } }).code,
          {
            configFile: false,
            parserOpts: { plugins: ["jsx"] },
            plugins: [[refreshPlugin, { skipEnvCheck: true }]],
          },
        );
        vi.stubGlobal("$RefreshReg$", (type, id) => refresh.register(type, id + sharedRuntime));
        vi.stubGlobal("$RefreshSig$", refresh.createSignatureFunctionForTransform);
        return react.run(code).App;
      };
      // React 19.0 warns, in development, when the size of a cache changes.
      vi.spyOn(console, "error").mockImplementation(() => {});
      const { container, render } = react.mount();
      vi.stubGlobal("isFirstLoad", true);
      render(load(EDITS.at(-1)[0]), { a: "a" });
      vi.stubGlobal("isFirstLoad", false);
      for (const [body, html] of EDITS) {
        load(body);
        act(() => void refresh.performReactRefresh());
        expect(container.innerHTML).toBe(`<main>${html}${html}</main>`);
      }
      vi.restoreAllMocks();
      vi.unstubAllGlobals();
    });

    test.runIf(target === "19")("Fast Refresh survives an edit that gives a hook its cache", () => {
      const load = (result) => {
        const source = `
          import { useState } from "react";
          function useLabel() { const [n] = useState(1); return ${result}; }
          export function App() { return <p>{useLabel()}</p>; }`;
        const { code } = transformSync(compile(source, { options: { sharedRuntime } }).code, {
          configFile: false,
          parserOpts: { plugins: ["jsx"] },
          plugins: [[refreshPlugin, { skipEnvCheck: true }]],
        });
        return react.run(code).App;
      };
      const { refresh, act } = react;
      vi.stubGlobal("$RefreshReg$", (type, id) => refresh.register(type, `${id}?${sharedRuntime}`));
      vi.stubGlobal("$RefreshSig$", refresh.createSignatureFunctionForTransform);
      const { container, render } = react.mount();
      render(load("n"));
      for (const [result, text] of [
        ['[n, "a"]', "1a"],
        ['[n, "b"]', "1b"],
        ["n", "1"],
      ]) {
        load(result);
        act(() => void refresh.performReactRefresh());
        expect(container.textContent).toBe(text);
      }
      vi.unstubAllGlobals();
    });

    test("the fiber has what DevTools shows its badge for", () => {
      const source = "export function App({ a }) { return <p>{a}</p>; }";
      const { container, render } = react.mount();
      render(react.run(compile(source, { options: { target, sharedRuntime } }).code).App);
      const [, host] = Object.entries(container.firstChild).find(([key]) =>
        key.startsWith("__reactFiber"),
      );
      const { updateQueue, memoizedState } = host.return;
      const sentinel = Symbol.for("react.memo_cache_sentinel");
      expect(
        target === "19" ? updateQueue.memoCache : memoizedState.memoizedState[0][sentinel],
      ).toBeTruthy();
    });
  });
});

const ROOMS = `
  import { Suspense, startTransition, useEffect, useMemo, useState } from "react";
  import { log } from "spy";
  const never = new Promise(() => {});
  function Gate({ room }) { if (room > 0) throw never; return null; }
  export function Chat() {
    const [room, setRoom] = useState(0);
    const [, setDraft] = useState(0);
    const settings = useMemo(() => ({ room }), [room]);
    useEffect(() => log(settings.room), [settings]);
    return <p><Suspense><Gate room={room} /></Suspense>
      <a onClick={() => startTransition(() => setRoom(1))} /><b onClick={() => setDraft(Math.random)} /></p>;
  }`;

test.each(VERSIONS.filter((version) => !version.startsWith("17")))(
  "on React %s a useMemo keeps its value while a transition is suspended",
  (version) => {
    const react = loadReact(version);
    const log = vi.fn();
    const { code } = compile(ROOMS, {
      options: { target: version.slice(0, 2), sharedRuntime: true },
    });
    const { container, render } = react.mount();
    render(react.run(code, { spy: { log } }).Chat);
    for (const tag of ["a", "b", "b"]) react.act(() => container.querySelector(tag).click());
    expect(log.mock.calls).toEqual([[0]]);
  },
);

test("a `jsx()` call that runs in each render gets new props, which React 19 would skip", () => {
  const source = `
    import { useState } from "react";
    import { jsx } from "react/jsx-runtime";
    let renders = 0;
    function Count() { return jsx("b", { children: ++renders }); }
    export function App({ a }) { useState(); return jsx("p", { children: jsx(Count, { a }) }); }`;
  const react = loadReact("19");
  const { App } = react.run(compile(source).code);
  const { render } = react.mount();
  expect([render(App), render(App)]).toEqual(["<p><b>1</b></p>", "<p><b>2</b></p>"]);
});
