import { instructionAt, runPasses, sourceOf } from "@rote/testkit";
import { describe, expect, test } from "vitest";

const HEAD = `
  import { createContext, memo, Suspense, useCallback, useEffect, useMemo, useRef, useState } from "react";
  import { Foreign, foreign } from "some-package";
  const Shared = createContext(null);
  function Row({ onPick }) { return <b onClick={() => onPick(1)} />; }
  function Button({ tone, ...rest }) { return <b title={tone} {...rest} />; }
  function Wrapper({ onPick }) { return <Row onPick={onPick} />; }
  const Memoized = memo(Row);
  const Compared = memo(Row, () => true);
  function Panel({ children }) { return <p>{children}</p>; }
  function Frozen({ children }) { return useState(children)[0]; }
  function Teller({ onPick }) { return <b>{onPick()}</b>; }
  function Watcher({ onPick }) { useEffect(() => { onPick(); }, [onPick]); return <b />; }
  function Keeper({ onPick }) { const [first] = useState(() => onPick); return <b onClick={first} />; }`;

function trace(body: string, text: string) {
  const source = `${HEAD}\nfunction App({ n, rows }) { const f = () => foreign(n); ${body} }`;
  const unit = runPasses(source, "traceFlows");
  const flows = unit.get("flows")(unit.get("hir").root);
  return { flows, source, value: instructionAt(unit, source, text) };
}

function receiversOf(body: string) {
  const { flows, source, value } = trace(body, "() => foreign(n)");
  return flows.receiversOf(value)?.map((receiver) => sourceOf(source, receiver)) ?? null;
}

describe("a function is only a handler", () => {
  test.each([
    ["on a host element", "return #;", "<b onClick={f} />"],
    ["in the capture phase", "return #;", "<b onClickCapture={f} />"],
    ["through a variable", "const g = f; return #;", "<b onClick={g} />"],
    ["through a choice", "return #;", "<b onClick={n ? f : undefined} />"],
    ["through a spread object", "const p = { onClick: f }; return #;", "<b {...p} />"],
    ["through a property", "const p = { f }; return #;", "<b onClick={p.f} />"],
    ["called by a handler", "return #;", "<b onClick={() => f()} />"],
    ["bound", "return #;", "<b onClick={f.bind(null, 1)} />"],
    ["called before an await", "return #;", "<b onClick={async () => { f(); await n; }} />"],
    [
      "in an exact useCallback",
      "const g = useCallback(() => f(), [f]); return #;",
      "<b onClick={g} />",
    ],
    ["in a list", "return rows.map((row) => #);", "<b onClick={() => f(row)} />"],
    [
      "in a loop",
      "const all = []; for (const row of rows) all.push(#); return all;",
      "<b onClick={f} />",
    ],
    ["through a prop", "return #;", "<Row onPick={f} />"],
    ["through a rest object", "return #;", "<Button onClick={f} />"],
    ["through two components", "return #;", "<Wrapper onPick={f} />"],
    ["through memo", "return #;", "<Memoized onPick={f} />"],
    ["in children that are rendered", "return <Panel>#</Panel>;", "<b onClick={f} />"],
  ])("%s", (_name, body, receiver) => {
    expect(receiversOf(body.replace("#", receiver))).toEqual([receiver]);
  });

  test("of each element that gets it", () => {
    expect(receiversOf("return <p onBlur={f}><Row onPick={f} /></p>;")).toHaveLength(2);
  });
});

test.each([
  ["is called in render", "return <b onClick={f}>{f()}</b>;"],
  ["is listed by an effect", "useEffect(() => {}, [f]); return <b onClick={f} />;"],
  ["is called by an effect", "useEffect(() => { f(); }); return <b onClick={f} />;"],
  ["is kept in state", "useState(() => f); return <b onClick={f} />;"],
  ["is kept in a ref", "const r = useRef(); return <b onClick={() => { r.current = f; }} />;"],
  ["is called after an await", "return <b onClick={async () => { await n; f(); }} />;"],
  [
    "is called in a loop that awaits",
    "return <b onClick={async () => { for (;;) { f(); await n; } }} />;",
  ],
  ["is given to a timer", "return <b onClick={() => setTimeout(f)} />;"],
  ["is given to an unknown function", "return <b onClick={foreign(f)} />;"],
  ["is given to an unknown component", "return <Foreign onClick={f} />;"],
  ["is a ref", "return <b ref={f} />;"],
  ["is a form's action", "return <form action={f} />;"],
  ["is given to a custom element", "return <my-box onClick={f} />;"],
  ["is compared with another", "return <b onClick={f} hidden={f === rows} />;"],
  ["is returned", "return f;"],
  ["is a context's value", "return <Shared value={f} />;"],
  [
    "is in a useCallback that does not list it",
    "return <b onClick={useCallback(() => f(), [])} />;",
  ],
  ["is in a useMemo that does not list it", "return useMemo(() => <b onClick={f} />, []);"],
  ["is called in a child's render", "return <Teller onPick={f} />;"],
  ["is listed by a child's effect", "return <Watcher onPick={f} />;"],
  ["is kept by a child", "return <Keeper onPick={f} />;"],
  ["goes past a comparison of props", "return <Compared onPick={f} />;"],
  ["is in children that are kept", "return <Frozen><b onClick={f} /></Frozen>;"],
])("a function is no mere handler if it %s", (_name, body) => {
  expect(receiversOf(body)).toBeNull();
});

test.each([
  ["return <i />;", true],
  ["const e = <i />; return <p>{n && e}</p>;", true],
  ["return [<i />];", true],
  ["return <Panel><i /></Panel>;", true],
  ["return <Frozen><i /></Frozen>;", false],
  ["return <Foreign><i /></Foreign>;", false],
  ["return useState(<i />)[0];", false],
  ["const e = <i />; foreign(e); return e;", false],
  ["return { e: <i /> };", false],
])("whether the element of `%s` is only rendered: %s", (body, expected) => {
  const { flows, value } = trace(body, "<i />");
  expect(flows.isRendered(value)).toBe(expected);
});
