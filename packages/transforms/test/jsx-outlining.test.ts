import { describe, expect, test } from "vitest";
import { ROUTES, start } from "./app.js";

const app = (body) => `
  import { Children, useRef, useState } from "react";
  function Cell({ text }) {
    "use no memo";
    const [clicks, setClicks] = useState(0);
    log(text);
    return <button onClick={() => setClicks(clicks + 1)}>{text}{clicks}</button>;
  }
  function Types({ children }) { return Children.map(children, (child) => child.type); }
  export function App({ rows, mark, Tag }) { ${body} }`;

const STEPS = [
  { rows: ["a", "b"], mark: "x", Tag: "b" },
  { rows: ["a", "b"], mark: "y", Tag: "i" },
  { rows: ["c", "b", "a"], mark: "y", Tag: "i" },
];

function screens(body, enableJsxOutlining, route) {
  const { code, render, click, container } = start(app(body), { enableJsxOutlining }, route);
  const shown = STEPS.map((props) => {
    render(props);
    if (container.querySelector("button")) click("button");
    return container.innerHTML;
  });
  return { shown, isOutlined: code.includes("function _AppItem") };
}

const list = (item) => `return <ul>{rows.map((row, key) => ${item})}</ul>;`;

describe.each(ROUTES)("on the %s route", (route) => {
  test.each([
    [
      list(
        "<li key={row} title='t' tabIndex={1}>a &amp; <Cell text={row} />{mark}{' '}{row + mark}</li>",
      ),
      true,
    ],
    [
      list(
        "<li id={row + 1} key={key}><Cell text={key} />{mark === 'x' ? <i>{row}</i> : null}{<b>{row}</b>}</li>",
      ),
      true,
    ],
    [
      list("{ const text = [row, mark]; return <li key={row}><Cell text={text} /><hr /></li>; }"),
      true,
    ],
    [
      "const items = rows.map((row) => <p key={row}><Cell text={row} /></p>); return <>{items}</>;",
      true,
    ],
    [list("<li key={row}>{row}</li>"), false],
    [list("<Tag key={row}><Cell text={row} /></Tag>"), false],
    [list("<li key={row} {...{ id: row }}><Cell text={row} /></li>"), false],
    [list("<li key={row} /* why */><Cell text={row} /></li>"), false],
    ["return <Types>{rows.map((row) => <li key={row}><b /></li>)}</Types>;", false],
    [
      "const ref = useRef({ n: 0 }); ref.current.n = mark; " +
        list("<li key={row}><b>{ref.current.n}</b></li>"),
      false,
    ],
    [
      `if (mark === "x") ${list("<li key={row}><Cell text='x' /></li>")} ${list("<li key={row}><Cell text='y' /></li>")}`,
      false,
    ],
  ])("%s behaves as before; moving it is %s", (body, isOutlined) => {
    expect(screens(body, true, route)).toEqual({
      shown: screens(body, false, route).shown,
      isOutlined,
    });
  });

  test("only the part of an item whose props change is rendered again", () => {
    const body = list("<li key={row}><Cell text={row} /><Cell text={mark} /></li>");
    const { render } = start(app(body), { enableJsxOutlining: true }, route);
    expect(STEPS.map(render)).toEqual([
      ["a", "x", "b", "x"],
      ["y", "y"],
      ["c", "y"],
    ]);
  });
});
