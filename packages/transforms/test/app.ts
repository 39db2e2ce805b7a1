import { compile, evaluate, loadDom, toScript } from "@rote/testkit";
import { expect } from "vitest";

export const ROUTES = ["text", "babel"] as const;

/** Compiles a module that exports `App`, and renders it on real React. `log` is in scope. */
export function start(source: string, environment, route, modules = {}) {
  const { client } = loadDom();
  const { code } = compile(source, { route, options: { environment } });
  const logged: unknown[] = [];
  const script = toScript(
    `${code}\nexport * as React_ from "react"; import { log } from "spy";`,
    "a.tsx",
  );
  const spy = { log: (...values) => void logged.push(...values) };
  const { App, React_: React } = evaluate(script, { ...modules, spy });
  const container = document.body.appendChild(document.createElement("div"));
  const root = client.createRoot(container);
  /** Returns what the render and its effects logged. */
  const render = (props = {}) => {
    React.act(() => root.render(React.createElement(App, props)));
    return logged.splice(0);
  };
  const click = (selector) => React.act(() => container.querySelector(selector).click());
  return { code, container, render, click };
}

/** The build fails with this diagnostic, at the place that is written as `place`. */
export function expectRefusal(source: string, environment, code: string, place: string) {
  const diagnostics = [];
  const afterPass = (unit) => diagnostics.push(...unit.diagnostics);
  expect(() => compile(source, { options: { environment }, afterPass })).toThrow(/example\.tsx/);
  const { span } = diagnostics.find((diagnostic) => diagnostic.code === code);
  expect(source.slice(span.start, span.end)).toBe(place);
}
