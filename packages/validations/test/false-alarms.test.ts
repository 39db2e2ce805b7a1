// Code that looks as if it broke a rule, each beside the nearest code that does.
import { describe, expect, test } from "vitest";
import { checkBodies, diagnose } from "./check.js";

const effect = (code) => `useEffect(() => { ${code} });`;
const handler = (code) => `return <a onClick={() => { ${code} }} />;`;
const codes = (source, options) => diagnose(source, options).map(({ code }) => code);

describe("refs", () => {
  const BOX = "const box = useRef({ job: null, runs: 0 });";
  checkBodies([
    ["never written", "const at = useRef(Date.now()); return at.current;"],
    [
      "given to other code",
      "const at = useRef(Date.now()); useClock(at); return at.current;",
      "ref-read-in-render: at.current",
    ],
    [
      "changed in place",
      "const seen = useRef(new Set()); useEffect(() => { seen.current.add(1); }); return seen.current.size;",
      "ref-read-in-render: seen.current",
    ],
    [
      "a part that is filled once",
      `${BOX} if (!box.current.job) box.current.job = start(); ${effect("box.current.runs++;")} return box.current.job;`,
    ],
    [
      "a part that is filled again",
      `${BOX} ${effect("box.current.job = start();")} return box.current.job;`,
      "ref-read-in-render: box.current",
    ],
    ["from a context", `const latest = useContext(A); ${handler("latest.current = props.a;")}`],
    [
      "from a context, in an effect",
      `const seen = useContext(A); ${effect("seen.current = true;")}`,
    ],
  ]);
});

describe("DOM nodes", () => {
  checkBodies([
    ["by name", effect("props.canvas.width = 1;")],
    ["by type", `const [a] = useState<HTMLElement | null>(null); ${effect("a.id = 1;")}`],
    [
      "from a ref callback",
      "const [a, set] = useState(null); return <input ref={set} onBlur={() => { a.value = 1; }} />;",
    ],
    [
      "from the document",
      `const [a] = useState(() => document.createElement("p")); ${effect("a.id = 1;")}`,
    ],
    ["by its methods", effect("props.a.title = 1; props.a.focus();")],
    ["data", `const [a] = useState<Row>(null); ${effect("a.id = 1;")}`, "state-mutated: a.id"],
    ["in render", "props.canvas.width = 1;", "prop-mutated: props.canvas.width"],
  ]);

  test("by the type of a prop", () => {
    const source = (type) =>
      `function A({ a }: { a: ${type} }) { ${effect("a.id = 1;")} return <a />; }`;
    expect([codes(source("SVGElement")), codes(source("Row"))]).toEqual([[], ["prop-mutated"]]);
  });
});

describe("Valtio", () => {
  checkBodies(
    [
      ["a prop", `useSnapshot(props.store); ${handler("props.store.user.age++;")}`],
      ["a context", `const store = useContext(Store); ${handler("store.count++;")}`],
      ["state", `const [store] = useState(() => proxy({})); ${handler("store.list.push(1);")}`],
      ["a memo", `const store = useMemo(() => proxy({}), []); ${handler("store.count++;")}`],
      [
        "a snapshot",
        `const snap = useSnapshot(props.store); ${handler("snap.count++;")}`,
        "hook-result-mutated: snap.count",
      ],
      ["another prop", handler("props.a.count++;"), "prop-mutated: props.a.count"],
    ],
    {},
    'import { proxy, useSnapshot } from "valtio";',
  );
});

describe("persistent collections", () => {
  checkBodies([
    ["a result that is used", `const [a, set] = useState(props.a); ${handler("set(a.push(1));")}`],
    [
      "an arrow's",
      "return <a onClick={() => props.a.push(1)} />;",
      "prop-mutated: props.a.push(1)",
    ],
  ]);
  checkBodies(
    [
      ["Immutable.js", "const [a] = useState(Map()); return [a.set(1, 2), props.a.sort().pop()];"],
      ["a result that is dropped", "props.a.sort();", "prop-mutated: props.a.sort()"],
    ],
    {},
    'import { Map } from "immutable";',
  );
});

describe("methods that are named like hooks", () => {
  checkBodies([
    ["WebGL's", effect("if (props.a) props.gl.useProgram(props.a);")],
    ["the same, returned", "useEffect(() => props.gl.useProgram(null));"],
    [
      "one whose result is kept",
      effect("const a = api.useA(); f(a);"),
      "hook-in-callback: api.useA()",
    ],
    ["one in render", "if (props.a) api.users.useA();", "conditional-hook: api.users.useA()"],
  ]);
});

describe("the clock", () => {
  const environment = {
    validateNoImpureFunctionsInRender: true,
    validateUncompiledFunctions: true,
  };
  const PAGE = "export default function Page() { return <p>{Date.now()}</p>; }";
  test.each([
    ["app/shop/page.tsx", PAGE, []],
    ["a.tsx", `export const metadata = {}; ${PAGE}`, []],
    ["a.tsx", `import "server-only"; ${PAGE}`, []],
    ["a.tsx", PAGE.replace("function", "async function"), []],
    ["app/shop/page.tsx", `"use client"; ${PAGE}`, ["impure-call"]],
    ["app/shop/Clock.tsx", PAGE, ["impure-call"]],
  ])("%s: %s", (filename, source, expected) =>
    expect(codes(source, { filename, environment })).toEqual(expected),
  );

  checkBodies(
    [
      ["kept by a memo", "return useMemo(() => Math.random(), []);"],
      [
        "made anew by one",
        "return useMemo(() => props.a + Date.now(), [props.a]);",
        "impure-call: Date.now()",
      ],
      ["kept by a ref", "const at = useRef(); if (!at.current) at.current = Date.now();"],
    ],
    environment,
  );
});

describe("state that only an effect can have", () => {
  const SET = "const [, set] = useState();";
  checkBodies(
    [
      ["a size", `${SET} ${effect("set(props.a.getBoundingClientRect().width);")}`],
      ["a resource", `${SET} ${effect("const a = open(); set(a); return () => a.close();")}`],
      [
        "a calculation",
        `${SET} ${effect("const a = f(); set(a);")}`,
        "set-state-in-effect: set(a)",
      ],
    ],
    { validateNoSetStateInEffects: true },
  );
});

describe("advice", () => {
  const TABLE = `import { useReactTable } from "@tanstack/react-table";
    function A(props) { return <b>{useReactTable(props).getPageCount()}</b>; }`;
  const FORM = `import { useForm } from "react-hook-form";
    function A() { return <b>{useForm().watch("a")}</b>; }`;

  test.each([
    [TABLE, /row\.original/],
    [FORM, /useWatch/],
    ["const all = []; function A() { return <b>{all.sort()}</b>; }", /^Work on a copy.*toSorted/],
    ["const all = []; function A() { all.push(1); return <b />; }", /effect/],
  ])("fits %s", (source, fix) => expect(diagnose(source)[0].fix).toMatch(fix));

  test("that the function works as it is stops no build", () => {
    expect(diagnose(TABLE, { panicThreshold: "all_errors" })).toMatchObject([{ harmless: true }]);
  });
});
