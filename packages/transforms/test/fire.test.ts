import { describe, expect, test } from "vitest";
import { expectRefusal, ROUTES, start } from "./app.js";

const environment = { enableFire: true };
const IMPORTS = `import { useEffect, useLayoutEffect } from "react"; import { fire } from "@rote/runtime";`;
const app = (body) =>
  `${IMPORTS} export function App({ room, theme }) { ${body} return <p>{room}</p>; }`;
const TELL = "const tell = (text) => log(`${text} ${theme}`);";

describe.each(ROUTES)("on the %s route", (route) => {
  test.each([
    ["a listed function", app(`${TELL} useEffect(() => { fire(tell(room)); }, [tell, room]);`)],
    ["an unlisted function", app(`${TELL} useLayoutEffect(() => { fire(tell(room)); }, [room]);`)],
    [
      "a list with a comment",
      app(`${TELL} useEffect(() => fire(tell(room)), [tell /* why */, room]);`),
    ],
    [
      "an unlisted function beside a listed object",
      app(`${TELL} const to = [room]; useEffect(() => { fire(tell(to)); }, [to]);`),
    ],
    [
      "a nested call",
      app(`${TELL} useEffect(() => { [room].forEach((to) => fire(tell(to))); }, [room, tell]);`),
    ],
    [
      "a function that is declared later",
      app(`useEffect(() => { fire(tell(room)); }, [room]); ${TELL}`),
    ],
    [
      "a hook that is one expression",
      app(`${TELL} useTell(tell, room);`) +
        "const useTell = (tell, room) => useEffect(() => { fire(tell(room)); }, [tell, room]);",
    ],
    [
      "a namespace import",
      `import * as React from "react";` +
        app(`${TELL} React.useEffect(() => { React.fire(tell(room)); }, [tell, room]);`),
    ],
  ])("the effect runs for its other dependencies alone, with %s", (_name, source) => {
    const { render } = start(source, environment, route);
    expect(render({ room: "a", theme: "light" })).toEqual(["a light"]);
    expect(render({ room: "a", theme: "dark" })).toEqual([]);
    expect(render({ room: "b", theme: "dark" })).toEqual(["b dark"]);
  });

  test("a clean-up from the first render calls the latest function", () => {
    const { render } = start(
      app(`${TELL} useEffect(() => () => fire(tell(room)), [room]);`),
      environment,
      route,
    );
    render({ room: "a", theme: "light" });
    expect(render({ room: "b", theme: "dark" })).toEqual(["a dark"]);
  });

  test("a function of the module is called directly", () => {
    const { render, code } = start(
      app("useEffect(() => { fire(log(room)); }, [room]);"),
      environment,
      route,
    );
    expect(render({ room: "a" })).toEqual(["a"]);
    expect(code).not.toContain("useFire");
  });
});

test.each([
  ["useEffect(() => { fire(tell(), 1); });", "malformed-fire", "fire(tell(), 1)"],
  ["useEffect(() => { fire(tell); });", "malformed-fire", "fire(tell)"],
  ["useEffect(() => { fire(room.leave()); });", "malformed-fire", "fire(room.leave())"],
  ["useEffect(() => { log(fire); });", "malformed-fire", "fire"],
  ["fire(tell());", "fire-outside-effect", "fire(tell())"],
  ["useEffect(() => { useEffect(() => fire(tell())); });", "fire-outside-effect", "fire(tell())"],
  ["useEffect(() => { fire(tell()); log(tell); });", "fire-with-other-use", "tell"],
  ["useEffect(() => { fire(tell()); }, room);", "fire-with-hidden-list", "room"],
  ["useEffect(() => { fire(tell()); }, [...room]);", "fire-with-hidden-list", "[...room]"],
])("%s fails the build", (body, code, place) =>
  expectRefusal(app(TELL + body), environment, code, place),
);
