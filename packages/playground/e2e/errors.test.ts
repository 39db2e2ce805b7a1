import { expect, test } from "vitest";
import {
  address,
  button,
  open,
  preview,
  problems,
  run,
  side,
  SIDES,
  stage,
  text,
  type,
} from "./page.js";

async function expectOnBothSides(pattern) {
  for (const name of SIDES) {
    await expect.poll(() => problems(name)).toEqual([expect.stringMatching(pattern)]);
  }
}

/** The action is on line 6. */
async function clickToRun(action) {
  await preview(`const [n, setN] = useState(1);
    const style = { order: n };
    async function later() { await null; act(); } function act() {
      ${action};
    }
    return <div style={style}><button onClick={() => act()}>now</button><a onClick={later}>later</a></div>;`);
  await stage("Compiled").getByText("now").click();
}

test.each([
  ["a handler", `throw new Error("boom " + n)`, /^App.tsx:6: Error: boom 1$/],
  ["a handler, of a string", `throw "plain"`, /^App.tsx:6: plain$/],
  ["a timer", `setTimeout(() => n.a.b)`, /^App.tsx:6: TypeError: Cannot read .*'b'/],
  [
    "an async function",
    `(async () => { await null; throw new RangeError("late"); })()`,
    /^App.tsx:6: RangeError: late$/,
  ],
  ["a fetch", `fetch("${address}")`, /^App.tsx:6: .*no network, so it blocked fetch\("http/],
  ["a caught fetch", `fetch("${address}").catch(() => {})`, /^App.tsx:6: .*no network/],
  ["an image", `new Image().src = "${address}a.png"`, /no network, so it blocked http/],
  ["an alert", `alert("hi " + n)`, /^App.tsx:6: .*skipped alert\("hi 1"\)$/],
  ["storage", `localStorage.setItem("n", n)`, /^App.tsx:6: .*has no localStorage/],
  ["a loop", `while (n > 0) {}`, /^App.tsx:6: RangeError: A loop ran for over 2 seconds/],
  ["a loop that catches", `for (;;) try { do {} while (n); } catch {}`, /^App.tsx:6: .*A loop ran/],
])("shows the text and line of an error in %s", async (_name, action, pattern) => {
  await clickToRun(action);
  await expectOnBothSides(pattern);
});

test("gives React's errors in words", async () => {
  await preview(`const [value, setValue] = useState("go");
    return <button onClick={() => setValue({ a: 1 })}>{value}</button>;`);
  await stage("Compiled").getByText("go").click();
  await expectOnBothSides(/^App.tsx:3: Error: Objects are not valid as a React child/);
});

test("places an element of no type", async () => {
  await preview(`const [Missing] = useState();
    const title = "a";
    return <Missing title={title} />;`);
  await expectOnBothSides(/^App.tsx:5: Error: Element type is invalid/);
});

test("names the file that threw", async () => {
  const files = [
    { name: "App.tsx", source: `import { f } from "./f.js";\nexport default () => <b>{f()}</b>;` },
    { name: "f.ts", source: `export function f<T>(): T {\n\n  throw new Error("deep");\n}` },
  ];
  await open({ files, tab: "Preview" });
  await run();
  await expectOnBothSides(/^f.ts:3: Error: deep$/);
});

test("shows an error only on the side that threw", async () => {
  await preview(`const [n, setN] = useState(0);
    const list = [];
    const first = useRef(list);
    function check() { if (first.current !== list) throw new Error("a new list"); setN(n + 1); }
    return <button onClick={check}>{n}</button>;`);
  for (const label of ["0", "1"]) await stage("Compiled").getByText(label).click();
  await expect.poll(() => problems("Uncompiled")).toEqual(["App.tsx:6: Error: a new list"]);
  await text(stage("Compiled").getByRole("button")).toBe("2");
  expect(await problems("Compiled")).toEqual([]);
});

test.each(["setN(n + 1)", "Promise.resolve().then(() => setN(n + 1))"])(
  "stops an effect that runs %s for ever",
  async (action) => {
    await preview(
      `const [n, setN] = useState(0); useEffect(() => { ${action}; }); return <b>{n}</b>;`,
    );
    await expectOnBothSides(/An effect set state 500 times in a row.*App/);
    expect(await stage("Compiled").locator("b").count()).toBe(0);
  },
);

test("lets a timer, and a loop that waits, run on", async () => {
  await preview(`const [n, setN] = useState(0);
    useEffect(() => { (async () => {
      for (let i = 1; i <= 700; i++) { await new Promise((go) => setTimeout(go, 5)); setN(i); }
    })(); }, []);
    useEffect(() => { document.title = n; });
    return <b>{n}</b>;`);
  for (const name of SIDES) {
    await stage(name).getByText("700").waitFor({ timeout: 80_000 });
    expect(await problems(name)).toEqual([]);
  }
});

test("stops code that hangs outside a loop, and then runs the next", async () => {
  await preview(
    `return <button onClick={() => setTimeout(() => /(a+)+b/.test("a".repeat(60)), 500)}>go</button>;`,
  );
  await stage("Compiled").getByText("go").click();
  await expectOnBothSides(/did not answer for 8 seconds/);
  await type("export default () => <b>well</b>;");
  for (const name of SIDES) await text(stage(name).locator("b")).toBe("well");
});

test("says that the code left the page, and restarts", async () => {
  await preview(`return <button onClick={() => location.reload()}>go</button>;`);
  await stage("Compiled").getByText("go").click();
  await text(side("Compiled")).toContain("went to another page");
  await button("Restart").click();
  await text(stage("Compiled").getByRole("button")).toBe("go");
  expect(await problems("Compiled")).toEqual([]);
});
