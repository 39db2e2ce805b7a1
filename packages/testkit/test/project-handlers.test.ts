import { describe, expect, test } from "vitest";
import { MODES } from "../src/index.js";
import { assertFresh } from "../src/project/index.js";

const ROWS = 3;

/** A list whose handler closes over its state. `row` is the module that gets the handler. */
function listWith(row: string, others = {}) {
  return {
    "app.tsx": `
      import { useState } from "react";
      import { log } from "probes";
      import { Row } from "./row";
      function App({ ids }) {
        const [sum, setSum] = useState(0);
        const add = (id) => { log(sum); setSum(sum + id); return sum; };
        return <div><output>{sum}</output>{ids.map((id) => <Row key={id} id={id} onAdd={add} />)}</div>;
      }
      export const scenario = { component: App, renders: [{ ids: [1, 2, 3] }] };`,
    "row.tsx": `
      import { memo, useEffect, useRef, useState } from "react";
      import { flushSync } from "react-dom";
      import { record, tally } from "probes";
      ${row}`,
    ...others,
  };
}

const row = (body: string) => `export function Row({ id, onAdd }) { tally("row"); ${body} }`;

const BUTTON = {
  "kit/index.ts": 'export * from "./button";',
  "kit/button.tsx": `
    export const Button = ({ tone, ...rest }) => <button title={tone} {...rest} />;
    export function Sticky({ onClick }) { return <button onClick={useRef(onClick).current} />; }
    import { useRef } from "react";`,
};

const HANDLED = {
  "a prop": listWith(row("return <button onClick={() => onAdd(id)} />;")),
  "a barrel and a rest object": listWith(
    `import { Button } from "./kit"; ${row("return <Button onClick={() => onAdd(id)} />;")}`,
    BUTTON,
  ),
  memo: listWith(
    'export const Row = memo((props) => { tally("row"); return <button onClick={() => props.onAdd(props.id)} />; });',
  ),
  "a hook's result": {
    ...listWith(row("return <button onClick={() => onAdd(id)} />;")),
    "app.tsx": `
      import { Row } from "./row";
      import { useSum } from "./use-sum";
      function App({ ids }) {
        const { sum, add } = useSum();
        return <div><output>{sum}</output>{ids.map((id) => <Row key={id} id={id} onAdd={add} />)}</div>;
      }
      export const scenario = { component: App, renders: [{ ids: [1, 2, 3] }] };`,
    "use-sum.ts": `
      import { useState } from "react";
      export function useSum() { const [sum, setSum] = useState(0); return { sum, add: (id) => setSum(sum + id) }; }`,
  },
  "a context": {
    ...listWith(row("return <button onClick={() => onAdd(id)} />;")),
    "app.tsx": `
      import { Row } from "./row";
      import { SumProvider, useSum } from "./sum";
      function Line({ id }) { const { add } = useSum(); return <Row id={id} onAdd={add} />; }
      function App({ ids }) { return <SumProvider>{ids.map((id) => <Line key={id} id={id} />)}</SumProvider>; }
      export const scenario = { component: App, renders: [{ ids: [1, 2, 3] }] };`,
    "sum.tsx": `
      import { createContext, useContext, useState } from "react";
      const Sum = createContext(null);
      export const useSum = () => useContext(Sum);
      export function SumProvider({ children }) {
        const [sum, setSum] = useState(0);
        return <Sum value={{ add: (id) => setSum(sum + id) }}><output>{sum}</output>{children}</Sum>;
      }`,
  },
};

describe.each(Object.entries(HANDLED))("a handler that goes through %s", (_name, files) => {
  test("keeps its rows where imports are trusted, and only there", async () => {
    const { source, cautious, trusting } = await assertFresh(files);
    expect([source, cautious, trusting].map(({ counts }) => counts.row)).toEqual([
      ROWS * ROWS,
      ROWS * ROWS,
      0,
    ]);
  });

  test.each(MODES.slice(1))("behaves as its source in %s mode", async (mode) => {
    await assertFresh(files, { mode });
  });
});

test.each([
  [
    "is called in render",
    row("return <button onClick={() => onAdd(id)}>{id > 9 && onAdd(0)}</button>;"),
  ],
  [
    "is listed by an effect",
    row(
      'useEffect(() => { record("effects", tally("effect")); }, [onAdd]); return <button onClick={() => onAdd(id)} />;',
    ),
  ],
  [
    "is kept",
    row("const [first] = useState(() => onAdd); return <button onClick={() => first(id)} />;"),
  ],
  [
    "is kept in a third file",
    `import { Sticky } from "./kit"; ${row("return <Sticky onClick={() => onAdd(id)} />;")}`,
  ],
  [
    "is called after an await",
    row(
      "return <button onClick={async () => { flushSync(() => onAdd(id)); await null; onAdd(id); }} />;",
    ),
  ],
])("a function that %s is new with each state", async (_name, text) => {
  const { source, trusting } = await assertFresh(listWith(text, BUTTON));
  expect(trusting.counts).toEqual(source.counts);
});

test("a handler that another file calls twice around flushSync sees one state", async () => {
  const twice = "return <button onClick={() => { flushSync(() => onAdd(id)); onAdd(id); }} />;";
  const { trusting } = await assertFresh(listWith(row(twice)));
  expect(trusting.lines.filter((line) => line.startsWith("log")).slice(0, 2)).toEqual([
    "log 0",
    "log 0",
  ]);
});
