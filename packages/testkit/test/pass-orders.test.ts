import { defaultPipeline, definePipeline, resolveOptions, transform } from "@rote/babel-adapter";
import { expect, test } from "vitest";
import { firstDifference, render } from "../src/index.js";

const { passes } = defaultPipeline;

const PLAIN = `
  import { useCallback, useMemo, useState } from "react";
  import { Show, steps } from "probes";
  function Table({ rows, tone, style = { tone }, ...rest }) {
    const [count, setCount] = useState(0);
    const unused = () => [tone];
    const side = 3, half = 2;
    const gap = 4;
    const sum = useMemo(() => count + side * half, [count]);
    const bump = useCallback(() => setCount(count + gap * gap), [count]);
    const names = [];
    for (const row of rows) names.push((() => row.name)());
    if (rows.length === 0) return <Show rest={rest} at={(() => [tone])()} />;
    return (
      <ul onClick={() => (() => null)()}>
        <Show sum={sum} bump={bump} names={names.map((name) => name + "!")} style={style} />
        {rows.map((row) => <li key={row.id}><b title={tone}>{row.name}{side * 2}</b></li>)}
      </ul>
    );
  }
  function useFixed(tone) {
    const fixed = 1;
    try { fixed = tone; } catch { return ["threw", fixed]; }
    return [fixed];
  }
  const App = (props) => <><Table {...props} /><Show fixed={useFixed(props.tone)} /></>;
  const [a, b] = [{ id: 1, name: "a" }, { id: 2, name: "b" }];
  export const scenario = {
    component: App,
    renders: steps({ rows: [a], tone: "x" }, { tone: "y" }, { rows: [b, a] }, { rows: [] }, { tone: "z", more: 1 }),
  };`;

const effects = (fired, firedList, list) => `
  import { createContext, useContext, useEffect } from "react";
  import { AUTODEPS, fire } from "@rote/runtime";
  import { log, Show, steps } from "probes";
  const Settings = createContext({ ink: "red" });
  function Chat({ room, onJoin, rows }) {
    const { ink } = useContext(Settings);
    const size = 2, unused = () => room;
    useEffect(() => { ${fired}; }, ${firedList});
    useEffect(() => log("rows", rows.length), ${list[0]});
    useEffect(() => log("mounted"), ${list[1]});
    const ids = rows.map((row) => row.id);
    return <ul onClick={() => log("up")}>
      <Show ids={ids} now={(() => [room])()} />
      {rows.map((row) => <li key={row.id} onClick={() => log("in")}><b title={ink}>{row.id}{size * 2}</b></li>)}
    </ul>;
  }
  export const scenario = {
    component: Chat,
    renders: steps(
      { room: 1, rows: [{ id: 1 }], onJoin: (...all) => log("first", ...all) },
      { onJoin: (...all) => log("second", ...all) }, { room: 2 }, { rows: [{ id: 2 }, { id: 1 }] },
    ),
  };`;

const TRANSFORMS = {
  enableFire: true,
  enableJsxOutlining: true,
  enableNameAnonymousFunctions: true,
  inferEffectDependencies: [
    { function: { source: "react", importSpecifierName: "useEffect" }, autodepsIndex: 1 },
  ],
  lowerContextAccess: { source: "react", importSpecifierName: "useContext" },
};
const MARKED = effects("fire(onJoin(room, size * 2))", "AUTODEPS", ["AUTODEPS", "AUTODEPS"]);
const BY_HAND = effects("onJoin(room, size * 2)", "[room]", ["[rows.length]", "[]"]);

const moved = (list, from, to) => list.toSpliced(from, 1).toSpliced(to, 0, list[from]);

function* singleChanges() {
  for (const [from, { name }] of passes.entries()) {
    yield [`without ${name}`, passes.toSpliced(from, 1)];
    for (const to of passes.keys()) yield [`${name} at ${to}`, moved(passes, from, to)];
  }
}

/** Walks from one accepted order to the next, since nearly every shuffle is refused. */
function* randomChanges(seed, count) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let walk = 0; walk < count; walk++) {
    let list = passes;
    for (let step = 0; step < 60; step++) {
      const from = below(list.length);
      const next = below(12) ? moved(list, from, below(list.length)) : list.toSpliced(from, 1);
      if (next.includes(passes.at(-1)) && refusalOf(next) === null) list = next;
    }
    yield [list.map(({ name }) => name).join(" "), list];
  }
}

function refusalOf(list) {
  try {
    definePipeline(list);
    return null;
  } catch ({ message }) {
    return message;
  }
}

const changes = [...singleChanges(), ...randomChanges(1, 60)].map(([label, list]) => {
  return { label, list, refusal: refusalOf(list) };
});

test("a refusal names a pass and a fact that it requires", () => {
  for (const { refusal } of changes.filter(({ refusal }) => refusal !== null)) {
    const [, name, fact] = /^The pass "(\w+)" needs the fact "(\w+)", /.exec(refusal);
    expect(passes.find((pass) => pass.name === name).requires).toContain(fact);
  }
  expect(() => defaultPipeline.remove("inferDependencies")).toThrow('needs the fact "guards"');
});

test.each([
  ["the default options", PLAIN, PLAIN, {}],
  ["all transforms", PLAIN, PLAIN, TRANSFORMS],
  ["all transforms, on fire and AUTODEPS", MARKED, BY_HAND, TRANSFORMS],
])(
  "each accepted order gives right code with %s",
  async (_name, source, byHand, environment) => {
    const options = resolveOptions({ environment });
    const expected = await render(byHand);
    const [orders, outputs, faults] = [new Set(), new Set(), []];
    for (const { label, list, refusal } of changes) {
      const names = list.filter((pass) => pass.enabled(options)).map(({ name }) => name);
      if (refusal !== null || orders.has(names.join())) continue;
      orders.add(names.join());
      const pipeline = definePipeline(list);
      const isAble = names.includes("transformFire") && names.includes("inferEffectDependencies");
      const { code, diagnostics } = transform(source, {
        filename: "App.jsx",
        environment,
        pipeline,
      });
      const crash = diagnostics.find(({ category }) => category === "Invariant");
      if (crash) faults.push(`${label}: ${crash.message}`);
      // Without its pass a marker stays, and throws as it does in the source.
      if (outputs.has(code) || (source === MARKED && !isAble)) continue;
      outputs.add(code);
      const difference = await render(code).then((run) => firstDifference(expected, run), String);
      if (difference !== null) faults.push(`${label}: ${difference}`);
    }
    expect(faults).toEqual([]);
    expect(outputs.size).toBeGreaterThan(3);
  },
  180_000,
);
