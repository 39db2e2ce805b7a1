import { pathText } from "@rote/hir";
import { runPasses } from "@rote/testkit";
import { expect, test } from "vitest";

const HEAD = `
  import { createContext, useCallback, useContext, useState } from "react";
  const Shared = createContext(null);
  function Row({ onPick }) { return <b onClick={onPick} />; }
  function useCount() { const [count, set] = useState(0); return { count, bump: () => set(count + 1) }; }`;
const STATE = "const [a, setA] = useState(0);";

function latchesOf(code: string, options = {}) {
  return runPasses(`${HEAD}\n${code}`, "findLatches", { options }).get("latches");
}

const inApp = (body: string) => `function App({ n, rows, onPick }) { ${body} }`;

/** The variables of each latched closure, and then the variable of each relay. */
function factsOf(body: string) {
  const { handlers, relays } = latchesOf(inApp(body));
  return [
    ...[...handlers.values()].map((variables) => variables.map(({ name }) => name).join(" ")),
    ...[...relays.values()].map(({ entry }) => `relay ${pathText(entry)}`),
  ];
}

test.each([
  ["state, for a child", `${STATE} return <Row onPick={() => setA(a + 1)} />;`, ["a"]],
  ["state and a prop", `${STATE} return <Row onPick={() => setA(a + n)} />;`, ["a n"]],
  ["a derived value", `${STATE} const b = a * 2; return <Row onPick={() => setA(b)} />;`, ["b"]],
  ["a declaration", `${STATE} function f() { setA(a); } return <Row onPick={f} />;`, ["a"]],
  [
    "an async function",
    `${STATE} return <Row onPick={async () => { await n; setA(a); }} />;`,
    ["n a"],
  ],
  [
    "not the item of a list",
    `${STATE} return rows.map((row) => <b onClick={() => setA(a + row)} />);`,
    ["a"],
  ],
  ["a prop, for a list", `${STATE} return rows.map(() => <b onClick={() => setA(n)} />);`, ["n"]],
  [
    "not a handler that is latched itself",
    `${STATE} const f = () => setA(a); return <Row onPick={() => f(n)} />;`,
    ["a"],
  ],
  [
    "what a function returns",
    `${STATE} const by = (k) => () => setA(a + k); return <Row onPick={by(1)} />;`,
    ["a"],
  ],
  [
    "only the read that is a handler, if another is called in render",
    `${STATE} const f = () => a; return <Row onPick={f} title={f()} />;`,
    ["relay f"],
  ],
  [
    "a whole function, if its variable is assigned later",
    `${STATE} let b = a; const f = () => setA(b); b++; return <Row onPick={f} />;`,
    ["relay f"],
  ],
  [
    "a hook's function",
    "const { bump } = useCount(); return <Row onPick={bump} />;",
    ["relay bump"],
  ],
  [
    "a hook's method",
    "const store = useCount(); return <Row onPick={store.bump} />;",
    ["relay store?.bump"],
  ],
  [
    "a context's function",
    "const { add } = useContext(Shared); return <b onClick={() => add()} />;",
    ["add"],
  ],
])("latches %s", (_name, body, expected) => {
  expect(factsOf(body)).toEqual(expected);
});

test.each([
  ["saves only a host element", `${STATE} return <b onClick={() => setA(a + 1)} />;`],
  ["reads nothing that changes", `${STATE} return <Row onPick={() => setA(1)} />;`],
  ["reads only a prop, for one child", `${STATE} return <Row onPick={() => setA(n)} />;`],
  ["is a generator", `${STATE} return <Row onPick={function* () { yield a; }} />;`],
  ["reads state in a parameter", `${STATE} return <Row onPick={(e, k = a) => setA(k)} />;`],
  [
    "reads a variable of a block",
    `${STATE} if (n) { const b = a * 2; return <Row onPick={() => setA(b)} />; }`,
  ],
  ["is in a component with no hook", "return rows.map(() => <Row onPick={() => onPick(n)} />);"],
])("leaves a handler that %s", (_name, body) => {
  expect(factsOf(body)).toEqual([]);
});

test("a variable is read once for all its handlers", () => {
  const { entries, handlers } = latchesOf(
    inApp(
      `${STATE} return <><Row onPick={() => setA(a + 1)} /><Row onPick={() => setA(a - 1)} /></>;`,
    ),
  );
  expect([entries.map(pathText), handlers.size]).toEqual([["a"], 2]);
});

test("a variable that follows a return with a handler stays out", () => {
  const body = `${STATE} if (n) return <Row onPick={() => setA(a)} />;
    const b = a * 2; return <Row onPick={() => setA(b)} />;`;
  expect(latchesOf(inApp(body)).entries.map(pathText)).toEqual(["a"]);
});

test.each([
  ["state", `${STATE} return <Row onPick={() => setA(a)} />;`, true],
  ["a hook with state", "const { bump } = useCount(); return <Row onPick={bump} />;", true],
  [
    "only a context",
    "const { add } = useContext(Shared); return <Row onPick={() => add()} />;",
    false,
  ],
])("whether a component with %s can always call one more hook", (_name, body, isCertain) => {
  expect(latchesOf(inApp(body))).toMatchObject({ entries: [expect.anything()], isCertain });
});

test.each([
  ["17", 0],
  ["18", 1],
  ["19", 1],
])("the target %s has %i entries", (target, count) => {
  const code = inApp(`${STATE} return <Row onPick={() => setA(a)} />;`);
  expect(latchesOf(code, { target }).entries).toHaveLength(count);
});

test("a hook has no latch", () => {
  const code = `function useRow() { ${STATE} return <Row onPick={() => setA(a)} />; }`;
  expect(latchesOf(code).entries).toEqual([]);
});

test("a handler stays as written where a loop may dispatch an event ahead of its call", () => {
  const inLoop = (rest) =>
    latchesOf(
      inApp(`${STATE} const log = () => setA(a);
        return <Row onPick={() => { for (const row of rows) { log(); ${rest} } }} />;`),
    ).handlers;
  const latched = (handlers) => [...handlers.values()].flat().map(({ name }) => name);
  expect(latched(inLoop(""))).toContain("a");
  expect(latched(inLoop("row.click();"))).not.toContain("a");
});
