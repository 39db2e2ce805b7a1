import { compile, evaluate } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { expectRefusal, ROUTES, start } from "./app.js";

const React = evaluate('module.exports = require("react");');
const hook = (source, importSpecifierName, autodepsIndex) => ({
  function: { source, importSpecifierName },
  autodepsIndex,
});
const environment = {
  enableFire: true,
  inferEffectDependencies: [hook("react", "useEffect", 1), hook("effects", "useLabelled", 2)],
};
const modules = { effects: { useLabelled: (run, _label, list) => React.useEffect(run, list) } };
const app = (body) => `
  import React, { useEffect, useEffectEvent, useRef, useState } from "react";
  import { AUTODEPS, fire } from "@rote/runtime";
  import { useLabelled } from "effects";
  export function App({ a, b }) { ${body} return <p />; }`;

describe.each(ROUTES)("on the %s route", (route) => {
  test.each([
    ["useEffect(() => log(a), AUTODEPS);", "[a]"],
    ["React.useEffect(() => log(a), React.AUTODEPS);", "[a]"],
    ["useLabelled(() => log(a), 'label', AUTODEPS);", "[a]"],
    ["const box = { a }; useEffect(() => log(box.a), AUTODEPS);", /\[box\??\.a\]/],
    ["const list = []; list.push(a); useEffect(() => log(...list), AUTODEPS);", "[list]"],
    [
      "const one = 1, ref = useRef(1), [, set] = useState(); useEffect(() => { set(0); log(a * one * ref.current); }, AUTODEPS);",
      "[a]",
    ],
    [
      "const tell = useEffectEvent((x) => log(x + b * 0)); useEffect(() => tell(a), AUTODEPS);",
      "[a]",
    ],
    ["const tell = (x) => log(x + b * 0); useEffect(() => fire(tell(a)), AUTODEPS);", "[a]"],
    ["let x = 0; if (a) x = a; useEffect(() => log(x), AUTODEPS);", "[x]"],
  ])("%s runs when a changes", (body, list) => {
    const { render, code } = start(app(body), environment, route, modules);
    expect(code).toMatch(list);
    expect(render({ a: 1, b: 1 })).toEqual([1]);
    expect(render({ a: 1, b: 2 })).toEqual([]);
    expect(render({ a: 2, b: 2 })).toEqual([2]);
  });

  test("the list follows properties, and does not throw where the effect would not", () => {
    const { render } = start(
      app("useEffect(() => { if (b) log(a.user.id); }, AUTODEPS);"),
      environment,
      route,
      modules,
    );
    expect(render({ a: null, b: false })).toEqual([]);
    expect(render({ a: { user: { id: 1 } }, b: true })).toEqual([1]);
    expect(render({ a: { user: { id: 1 } }, b: true })).toEqual([]);
    expect(render({ a: { user: { id: 2 } }, b: true })).toEqual([2]);
  });

  test("a ref that is chosen in render is a dependency", () => {
    const body = `const left = useRef("left"), right = useRef("right"), side = a ? left : right;
      useEffect(() => log(side.current), AUTODEPS);`;
    const { render } = start(app(body), environment, route, modules);
    expect([true, true, false].flatMap((a) => render({ a }))).toEqual(["left", "right"]);
  });
});

test.each([
  ["useEffect(AUTODEPS);", "misplaced-autodeps", "AUTODEPS"],
  ["useLabelled(() => log(a), AUTODEPS);", "misplaced-autodeps", "AUTODEPS"],
  ["React.useLayoutEffect(() => log(a), AUTODEPS);", "misplaced-autodeps", "AUTODEPS"],
  ["useEffect(b, AUTODEPS);", "autodeps-without-callback", "b"],
  [
    "useEffect(() => log(later), AUTODEPS); const later = [a];",
    "autodeps-before-value",
    "AUTODEPS",
  ],
])("%s fails the build", (body, code, place) => expectRefusal(app(body), environment, code, place));

test("the check for missing dependencies accepts AUTODEPS and a fired function", () => {
  const source = app("useEffect(() => log(a), AUTODEPS); useEffect(() => { fire(b(a)); }, [a]);");
  const options = { environment: { ...environment, validateExhaustiveEffectDependencies: "all" } };
  expect(compile(source, { options }).diagnostics).toEqual([]);
});
