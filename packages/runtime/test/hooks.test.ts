import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { fire } from "../src/index.js";
import { loadReact, VERSIONS } from "./react-versions.js";

describe.each(VERSIONS)("on React %s", (version) => {
  let React, runtime, mount;
  beforeAll(() => void ({ React, runtime, mount } = loadReact(version)));

  test("c gives each component a cache that lasts", () => {
    const seen = [];
    const App = ({ value }) => {
      const cache = runtime.c(2);
      seen.push([...cache]);
      cache[0] = value;
      return null;
    };
    const { render } = mount();
    render(App, { value: 1 });
    render(App, { value: 2 });
    mount().render(App);
    const empty = Symbol.for("react.memo_cache_sentinel");
    expect(React.version.startsWith(version)).toBe(true);
    expect(seen).toEqual([
      [empty, empty],
      [1, empty],
      [empty, empty],
    ]);
  });

  test("useFire stays the same, and calls the latest function even from a layout effect", () => {
    const calls = [];
    const fired = new Set();
    const App = ({ value }) => {
      const call = runtime.useFire((suffix) => value + suffix);
      fired.add(call);
      React.useLayoutEffect(() => void calls.push(call("!")));
      return null;
    };
    const { render } = mount();
    render(App, { value: "a" });
    render(App, { value: "b" });
    expect(calls).toEqual(["a!", "b!"]);
    expect(fired.size).toBe(1);
  });

  test("useContextSelector keeps its result until the selection changes", () => {
    const Context = React.createContext(null);
    const seen = [];
    const Child = () => (seen.push(runtime.useContextSelector(Context, ({ a }) => [a])), null);
    const App = (value) =>
      React.createElement(Context.Provider, { value }, React.createElement(Child));
    const { render } = mount();
    render(App, { a: 1, b: 1 });
    render(App, { a: 1, b: 2 });
    render(App, { a: 2, b: 3 });
    expect(seen).toEqual([
      { a: 1, b: 1 },
      { a: 1, b: 1 },
      { a: 2, b: 3 },
    ]);
  });

  test("an effect with an uncompiled AUTODEPS runs after every render", () => {
    const seen = [];
    const App = ({ value }) => (
      React.useEffect(() => void seen.push(value), runtime.AUTODEPS),
      null
    );
    const { render } = mount();
    render(App, { value: 1 });
    render(App, { value: 2 });
    expect(seen).toEqual([1, 2]);
  });
});

test("an uncompiled fire names the option", () => {
  expect(() => fire(0)).toThrow(/enableFire/);
});

test("a bundle holds only what it imports", () => {
  const resolveDir = fileURLToPath(new URL("../src", import.meta.url));
  const stdin = { contents: 'export { memo } from "./index.ts"', resolveDir };
  const options = { bundle: true, minify: true, write: false, external: ["react"] };
  const { text } = buildSync({ ...options, stdin, format: "esm" }).outputFiles[0];
  expect(text).toContain("Object.is");
  expect(text).not.toMatch(/\bMap|Reflect|Symbol|react/);
});
