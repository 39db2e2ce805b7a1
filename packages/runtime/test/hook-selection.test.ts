import { compile } from "@rote/testkit";
import { beforeAll, expect, test } from "vitest";
import { loadReact } from "./react-versions.js";

let react;
beforeAll(() => void (react = loadReact("19")));

const HEAD = `
  import React, { createContext, use, use as read, useEffect, useState } from "react";
  import { seen, timers } from "probe";
  const Unit = createContext("cm");
  const api = { useUnit: () => useState("cm")[0] }, client = { shop: { sizes: api } };`;

function observe(code) {
  const seen = new Set();
  const timers = { useFake: (settings) => settings };
  const { App } = react.run(code, { probe: { seen, timers } });
  const { render } = react.mount();
  const pages = [true, false, true].map((on) => render(App, { on }));
  return { pages, identities: seen.size };
}

test.each([
  "use(Unit)",
  "read(Unit)",
  "React.use(Unit)",
  "api.useUnit()",
  "client.shop.sizes.useUnit()",
])("a hook whose only hook is %s keeps its result", (call) => {
  const source = `${HEAD}
    function useSize(value) { return { value, unit: ${call} }; }
    export function App({ on }) { const size = useSize(2); seen.add(size); return <p title={String(on)}>{size.unit}</p>; }`;
  const written = observe(source);
  expect(written.identities).toBe(3);
  expect(observe(compile(source).code)).toEqual({ ...written, identities: 1 });
});

test.each([
  ["a parameter's method", "function useIt(on, owner) { return [owner.useFake({ on })]; }"],
  ["a dropped result", "function useIt(on) { timers.useFake({ on }); return [on]; }"],
  ["a short name", "const useIt = (on) => timers.useFake({ on });"],
  ["a branch", "function useIt(on) { return [on && timers.useFake({ on })]; }"],
  ["another use", "function useIt(on, { useFake: use }) { return [use({ on })]; }"],
])("a method that is no hook earns no cache: %s", (_, text) => {
  const source = `${HEAD} ${text} export const run = [useIt][0];`;
  const modules = { probe: { timers: { useFake: (settings) => settings } } };
  const [written, compiled] = [source, compile(source).code].map((code) =>
    react.run(code, modules).run(true, modules.probe.timers),
  );
  expect(compiled).toEqual(written);
});

test.each([
  [
    "outside render",
    `function useClock() { const clock = timers.useFake({ now: 1 }); return { clock }; }
    const { clock } = useClock();
    export const App = () => <p>{clock.now}</p>;`,
  ],
  [
    "in a branch",
    `function useLabel() { return { label: use(Unit) }; }
    function usePair() { const [unit] = useState("cm"); return [unit, unit]; }
    export function App({ on }) { const label = on ? useLabel() : null; return <p>{JSON.stringify([label, usePair()])}</p>; }`,
  ],
])("nor does a hook that its module calls %s", (_, text) => {
  expect(observe(compile(HEAD + text).code)).toEqual(observe(HEAD + text));
});
