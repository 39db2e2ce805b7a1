// Fast Refresh's own Babel plugin and runtime, wherever Rote stands beside them.
import { transformSync } from "@babel/core";
import plugin, { transform } from "@rote/babel-adapter";
import refreshPlugin from "react-refresh/babel";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { loadReact } from "./react-versions.js";

const refresh = [refreshPlugin, { skipEnvCheck: true }];
const babel = (source, config) =>
  transformSync(source, { configFile: false, parserOpts: { plugins: ["jsx"] }, ...config }).code;

const ROUTES = {
  "as a preset": (source, options) =>
    babel(source, { plugins: [refresh], presets: [{ plugins: [[plugin, options]] }] }),
  "as the first plugin": (source, options) =>
    babel(source, { plugins: [[plugin, options], refresh] }),
  "on the text": (source, options) =>
    babel(transform(source, options).code, { plugins: [refresh] }),
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe.each(["18", "19"])("on React %s", (target) => {
  let react;
  beforeAll(() => void (react = loadReact(target)));

  describe.each(Object.entries(ROUTES))("with Rote %s", (_name, build) => {
    const options = { target, environment: { enableResetCacheOnSourceFileChanges: true } };

    /** Mounts a module's `App`, and gives what loads an edit and returns the text on the screen. */
    function start(source) {
      const file = expect.getState().currentTestName;
      vi.stubGlobal("$RefreshReg$", (type, id) => react.refresh.register(type, file + id));
      vi.stubGlobal("$RefreshSig$", react.refresh.createSignatureFunctionForTransform);
      // React 19 warns when the size of a cache changes.
      vi.spyOn(console, "error").mockImplementation(() => {});
      const load = (text) =>
        react.run(build(`import { useReducer, useState } from "react"; ${text}`, options)).App;
      const { container, render } = react.mount();
      document.body.append(container);
      render(load(source), { a: "a" });
      const click = () => react.act(() => container.querySelector("p").click());
      const edit = (text) => {
        load(text);
        react.act(() => void react.refresh.performReactRefresh());
        return container.textContent;
      };
      return { edit, click };
    }

    test("an edit may add a hook", () => {
      const app = (hook) => `export function App({ a }) {
        const [n] = useState(1); ${hook} return <p>{a}{n}</p>; }`;
      const { edit } = start(app(""));
      expect(edit(app("useState(2);"))).toBe("a1");
      expect(edit(app(""))).toBe("a1");
    });

    test.each([
      ["a component", (value) => `export function App({ a }) { useState(); return ${value}; }`],
      [
        "a hook",
        (value) => `function useText(a) { useState(); return ${value}; }
          export function App({ a }) { return <p>{useText(a)}</p>; }`,
      ],
      [
        "a component without hooks",
        (value) => `export function App({ a }) { if (!a) return <hr />; return ${value}; }`,
      ],
    ])("an edit may give %s its first cached value", (_kind, app) => {
      const { edit } = start(app("a"));
      expect(edit(app("<b>{a}!</b>"))).toBe("a!");
      expect(edit(app("a"))).toBe("a");
    });

    test("an edit that moves the slots keeps the state", () => {
      const app = (first, shown) => `
        function useThing() { return useState({})[0]; }
        export function App({ a }) {
          ${first}
          const [state, set] = useState({ a, n: 0 });
          const [made] = useState(() => []);
          const [list] = useReducer((old) => old, [a]);
          const { rows = [] } = useThing();
          return <p title={useThing().b} onClick={() => set({ n: 1 })}>
            <i hidden={rows} lang={list} dir={made} />{state.n}{${shown}}</p>;
        }`;
      const { edit, click } = start(app("", '""'));
      click();
      const first = "const b = <b onClick={() => 0}>{a > 1 ? 0 : a}</b>;";
      expect(edit(app(first, "b"))).toBe("1a");
      expect(edit(app(first, "b").replace("n: 0", "n: 7"))).toBe("7a");
    });
  });
});
