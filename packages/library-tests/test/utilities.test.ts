import { compile, render } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { app, holding, staysCached, staysFresh } from "./claims.js";
import { load } from "./packages.js";

describe("lodash", () => {
  const rows = "const given = [{ n: 2 }, { n: 1 }];";
  staysCached(
    "a method of the default import",
    `import _ from "lodash"; ${rows} ${app("", `{_.uniqBy(same, "n").map(({ n }) => n).join()}`)}`,
  );
  staysCached(
    "a named import",
    `import { sortBy } from "lodash-es"; ${rows} ${app("", "{sortBy(same, (row) => row.n).slice(1).length}")}`,
  );
  staysCached(
    "a function's own module",
    `import keyBy from "lodash/keyBy"; ${rows} ${app("", holding(`keyBy(same, "n")`))}`,
  );
  staysCached(
    "an order by a key of unknown type",
    `import _ from "lodash"; import { useState } from "react"; ${rows}
    ${app(`const [key] = useState("n");`, holding("_.orderBy(same, [key]), _.groupBy(same, key)"))}`,
  );
  staysCached(
    "a copy that render changes",
    `import _ from "lodash"; ${rows}
    ${app("const copy = _.cloneDeep(same); copy[0].n++;", holding(`copy, _.sortBy(same, "n").reverse(), _.uniq(same).sort()`))}`,
  );
  staysFresh(
    "an item that render changes through a sorted copy",
    `import _ from "lodash";
    ${app(`const rows = [{ n: 0 }]; _.sortBy(rows, "n")[0].n += tick * 7;`, "<b>{rows[0].n}</b>")}`,
    "<b>14",
  );
  staysFresh(
    "what a handler sets",
    `import _ from "lodash"; const totals = { a: { n: 0 } };
    ${app("", `<button onClick={() => _.set(totals, "a.n", tick + 13)} /><b>{_.values(totals.a)}</b>`)}`,
    "<b>14",
  );
  staysFresh(
    "what a callback mutates",
    `import _ from "lodash";
    ${app("const rows = [{ n: 0 }]; _.map(rows, (row) => { row.n += tick * 7; });", "<b>{rows[0].n}</b>")}`,
    "<b>14",
  );
  staysFresh(
    "a callback that reads a ref",
    `import _ from "lodash"; import { useRef } from "react"; const list = [7];
    ${app("const ref = useRef(0);", "<button onClick={() => ref.current++} /><b>{_.map(list, (n) => n * ref.current)}</b>")}`,
    "<b>14",
  );
});

test.each([
  ["uuid", "v4"],
  ["nanoid", "nanoid"],
  ["@reduxjs/toolkit", "nanoid"],
  ["lodash", "uniqueId"],
])("%s gives a new id in each render", async (source, name) => {
  const { code, diagnostics } = compile(
    `import { ${name} } from "${source}";
    function App() { return <b>{${name}()}</b>; }
    export const scenario = { component: App, renders: [{}, {}, {}] };`,
    { options: { environment: { validateNoImpureFunctionsInRender: true } } },
  );
  const { lines } = await render(code, { modules: { [source]: load(source) } });
  expect(new Set(lines.join().match(/<b>.*?</g)).size).toBe(3);
  expect(diagnostics).toMatchObject([{ category: "Purity" }]);
});

describe.each([
  ["@radix-ui/react-compose-refs", "composeRefs", "composeRefs(a, b)"],
  ["react-merge-refs", "mergeRefs", "mergeRefs([a, b])"],
])("%s", (source, name, call) => {
  staysCached(
    name,
    `import { ${name} as join } from "${source}"; import { useRef } from "react";
    ${app("const a = useRef(null), b = useRef(null);", holding(call.replace(name, "join")))}`,
  );
});

describe("Sonner", () => {
  staysCached(
    "a handler that shows a toast",
    `import { toast } from "sonner"; ${app("", holding(`() => toast.success(typeof same)`))}`,
  );
});

describe.each(["framer-motion", "motion/react"])("%s", (source) => {
  const imports = `import { useMotionValue } from "${source}";`;
  const body = "const x = useMotionValue(0);";
  staysFresh(
    "a motion value's get",
    imports + app(body, "<button onClick={() => x.set(x.get() + 7)} /><b>{x.get()}</b>"),
    "<b>14",
  );
  staysCached("a handler that sets a motion value", imports + app(body, holding("() => x.set(1)")));
});

describe("React DOM", () => {
  staysCached(
    "a portal",
    `import ReactDOM from "react-dom"; const outside = document.createElement("p");
    ${app("", `{ReactDOM.createPortal(${holding("1")}, outside)}`)}`,
  );
});

describe("an alias of React", () => {
  test.each(["@wordpress/element", "preact/compat", "preact/hooks"])("%s", (source) => {
    const { diagnostics } = compile(`import { useState as state } from "${source}";
      function App() { const [n, setN] = state(0); setN(1); return <b>{n}</b>; }`);
    expect(diagnostics).toMatchObject([{ category: "RenderSetState" }]);
  });
});
