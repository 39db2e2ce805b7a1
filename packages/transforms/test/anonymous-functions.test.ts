import { describe, expect, test } from "vitest";
import { ROUTES, start } from "./app.js";

const environment = { enableNameAnonymousFunctions: true, customMacros: ["macro"] };
const app = (body) => `
  import { useCallback } from "react";
  const nameOf = (callback) => callback.name, macro = nameOf, tools = { nameOf };
  function Show({ onPick }) { return onPick.name; }
  export function App({ a }) { ${body} }`;

describe.each(ROUTES)("on the %s route", (route) => {
  test.each([
    ["const pick = () => a; return <Show onPick={pick} />;", "App[pick]"],
    ["return <Show onPick={function () { return a; }} />;", "App[<Show>.onPick]"],
    ["return <Show onPick={useCallback(() => a, [a])} />;", "App[useCallback()]"],
    ["return tools.nameOf(() => a);", "App[nameOf()]"],
    [
      "function outer() { const inner = () => a; return inner.name; } return <>{outer()}</>;",
      "App[outer > inner]",
    ],
    [
      "return <>{[1].map(() => <Show key='k' onPick={() => a} />)}</>;",
      "App[map() > <Show>.onPick]",
    ],
    ["return <Show onPick={function own() { return a; }} />;", "own"],
    ["return <>{nameOf(() => { 'worklet'; return a; })}</>;", ""],
    ["return <>{macro(() => a)}</>;", ""],
    ["return <>{(function () { return typeof this + a; })()}</>;", "undefined1"],
  ])("%s shows %j", (body, name) => {
    const { render, container } = start(app(`"use memo"; ${body}`), environment, route);
    render({ a: 1 });
    expect(container.textContent).toBe(name);
  });
});
