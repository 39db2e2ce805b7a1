import * as runtime from "@rote/runtime";
import { describe, expect, test } from "vitest";
import { ROUTES, start } from "./app.js";

const environment = {
  lowerContextAccess: { source: "selectors", importSpecifierName: "useSelection" },
};

function startWith(statement, route) {
  const selections = [];
  const useSelection = (context, select) =>
    runtime.useContextSelector(context, (value) => (selections.push(select(value)), select(value)));
  const source = `
    import { createContext, useContext } from "react";
    const Shared = createContext(null);
    function Child() { ${statement} return <p>{shown}</p>; }
    export function App(props) { return <Shared value={props}><Child /></Shared>; }`;
  return { selections, ...start(source, environment, route, { selectors: { useSelection } }) };
}

describe.each(ROUTES)("on the %s route", (route) => {
  test.each([
    ["const { a: shown } = useContext(Shared);", [1]],
    ["const { a: shown = 0, 'b-c': unused } = useContext(Shared) as any;", [1, 2]],
    ["const { a, deep: { b } } = useContext(Shared), shown = a + b;", [1, { b: 0 }]],
    ["const { b, ...rest } = useContext(Shared), shown = rest.a;", undefined],
    ["const { ['a']: shown } = useContext(Shared);", undefined],
    ["const shown = useContext(Shared).a;", undefined],
  ])("%s selects %j", (statement, selection) => {
    const { render, container, selections } = startWith(statement, route);
    for (const a of [1, 2]) {
      render({ a, "b-c": 2, deep: { b: 0 } });
      expect(container.textContent).toBe(String(a));
    }
    expect(selections[0]).toEqual(selection);
  });
});
